#include "core/play/engines/process_group.h"

#include <windows.h>

namespace quadrille {

struct ProcessGroup::Platform {
    HANDLE job = CreateJobObjectW(nullptr, nullptr);
    QObject context;
};

ProcessGroup::ProcessGroup(QProcess& process) : platform_(std::make_unique<Platform>()) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    SetInformationJobObject(platform_->job, JobObjectExtendedLimitInformation, &limits,
                            sizeof limits);
    QObject::connect(&process, &QProcess::started, &platform_->context, [this, &process] {
        const HANDLE started = OpenProcess(PROCESS_SET_QUOTA | PROCESS_TERMINATE, FALSE,
                                           static_cast<DWORD>(process.processId()));
        AssignProcessToJobObject(platform_->job, started);
        CloseHandle(started);
    });
}

ProcessGroup::~ProcessGroup() {
    CloseHandle(platform_->job);
}

} // namespace quadrille
