#pragma once

#include "core/game/options.h"

#include <QComboBox>

namespace quadrille::ui {

/// A list of choices, in which those for experts come only after "More…" has been picked.
class ChoiceBox : public QComboBox {
    Q_OBJECT

public:
    explicit ChoiceBox(QWidget* parent);

    void setChoices(std::vector<Choice> choices, const std::string& selected);
    void select(const std::string& id);
    const std::string& selected() const { return selected_; }

signals:
    void selectionChanged();

private:
    void fill(bool withMore);
    void onIndexChanged();

    std::vector<Choice> choices_;
    std::string selected_;
};

} // namespace quadrille::ui
