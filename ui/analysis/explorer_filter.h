#pragma once

#include "ui/analysis/study.h"
#include "ui/pages/game_scene.h"

class QComboBox;
class QLineEdit;

namespace quadrille::ui {

class RatingBand;

/// Whose games the explorer and the repertoire look at.
class ExplorerFilter : public QWidget {
    Q_OBJECT

public:
    /// `likelyColour` gives the side to propose when a name is first typed.
    ExplorerFilter(const GameScene& scene, Study& study, std::function<Colour()> likelyColour,
                   QWidget* parent);

    void retranslate();
    library::Filter filter() const;
    /// Whether it leaves any game out.
    bool isSet() const;

signals:
    void changed();

protected:
    void showEvent(QShowEvent* /*event*/) override;

private:
    void store();

    const GameScene& scene_;
    Study& study_;
    QLineEdit* player_;
    QComboBox* side_;
    RatingBand* band_;
    bool isRestoring_ = false;
};

} // namespace quadrille::ui
