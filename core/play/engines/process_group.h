#pragma once

#include <QProcess>

namespace quadrille {

/// Ends a process and all that it starts, when it is destroyed or when Quadrille ends in any way.
class ProcessGroup {
public:
    /// The process must not have been started, and must outlive the group.
    explicit ProcessGroup(QProcess& process);
    ~ProcessGroup();
    ProcessGroup(const ProcessGroup&) = delete;
    ProcessGroup& operator=(const ProcessGroup&) = delete;

private:
    struct Platform;

    std::unique_ptr<Platform> platform_;
};

} // namespace quadrille
