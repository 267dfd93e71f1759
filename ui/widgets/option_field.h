#pragma once

#include "core/game/options.h"

#include <QWidget>

namespace quadrille::ui {

/// The editor for one of a game's options, whatever its kind.
class OptionField : public QWidget {
    Q_OBJECT

public:
    OptionField(const Option& option, const std::string& value, QWidget* parent);

    std::string value() const { return read_(); }

    /// For a field of the kind Choice.
    void choose(const std::string& id);

signals:
    void changed();

private:
    QWidget* createChoice(const Option& option, const std::string& value);
    QWidget* createSwitch(const Option& option, const std::string& value);
    QWidget* createNumber(const Option& option, const std::string& value);
    QWidget* createCounts(const Option& option, const std::string& value);

    std::function<std::string()> read_;
};

} // namespace quadrille::ui
