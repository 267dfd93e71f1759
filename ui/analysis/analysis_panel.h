#pragma once

#include "ui/analysis/study.h"
#include "ui/pages/game_scene.h"

class QBoxLayout;
class QTabBar;

namespace quadrille::ui {

class EnginePanel;
class ExplorerFilter;
class ExplorerPanel;
class NotesPanel;
class PlayersStrip;
class ProofPanel;
class RepertoirePanel;
class ReviewPanel;
class StepControls;
class VariationView;

enum class AnalysisView : std::uint8_t { Review, Analysis, Explorer, Repertoire };

/// The side of the analysis page: its parts, and which of them the view and the room leave on show.
class AnalysisPanel : public QWidget {
    Q_OBJECT

public:
    AnalysisPanel(const GameScene& scene, Study& study, QWidget* parent);

    AnalysisView view() const;
    /// A game without an analysis has only the review.
    void showView(AnalysisView view);
    bool areViewsFocused() const;
    /// In one column or two, on a page of that height.
    void arrange(bool isWide, int pageHeight);
    /// Takes the engine and the explorer off show, so that they tell nothing.
    void setAdviceWithheld(bool isWithheld);
    /// Follows the scene and the window's language. `cursor` is the node whose comment is shown.
    void refresh(NodeId cursor);

    ReviewPanel& review() const { return *review_; }
    EnginePanel& engine() const { return *engine_; }
    NotesPanel& notes() const { return *notes_; }
    ExplorerPanel& explorer() const { return *explorer_; }
    ProofPanel& proof() const { return *proof_; }
    RepertoirePanel& repertoire() const { return *repertoire_; }
    VariationView& variations() const { return *variations_; }
    StepControls& steps() const { return *steps_; }

signals:
    void viewChanged();

private:
    bool isLow() const { return pageHeight_ <= 30 * fontMetrics().height(); }
    void showParts();
    /// Whose replies one most likely wants to see.
    Colour likelyColour() const;

    const GameScene& scene_;
    PlayersStrip* players_;
    QTabBar* views_;
    ReviewPanel* review_;
    EnginePanel* engine_;
    NotesPanel* notes_;
    ProofPanel* proof_;
    ExplorerFilter* filter_;
    ExplorerPanel* explorer_;
    RepertoirePanel* repertoire_;
    VariationView* variations_;
    StepControls* steps_;
    QBoxLayout* columns_;
    int pageHeight_ = 0;
    bool isAdviceWithheld_ = false;
};

} // namespace quadrille::ui
