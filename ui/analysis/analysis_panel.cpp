#include "ui/analysis/analysis_panel.h"

#include "ui/analysis/engine_panel.h"
#include "ui/analysis/explorer_filter.h"
#include "ui/analysis/explorer_panel.h"
#include "ui/analysis/notes_panel.h"
#include "ui/analysis/players_strip.h"
#include "ui/analysis/proof_panel.h"
#include "ui/analysis/repertoire_panel.h"
#include "ui/analysis/review_panel.h"
#include "ui/analysis/step_controls.h"
#include "ui/analysis/variation_view.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QTabBar>

namespace quadrille::ui {

AnalysisPanel::AnalysisPanel(const GameScene& scene, Study& study, QWidget* parent)
    : QWidget(parent), scene_(scene), players_(new PlayersStrip(scene, this)),
      views_(new QTabBar(this)), review_(new ReviewPanel(scene, this)),
      engine_(new EnginePanel(scene, study, this)), notes_(new NotesPanel(this)),
      proof_(new ProofPanel(scene, this)),
      filter_(new ExplorerFilter(
          scene, study, [this] { return likelyColour(); }, this)),
      explorer_(new ExplorerPanel(scene, study.library, *filter_, this)),
      repertoire_(new RepertoirePanel(scene, study, *filter_, this)),
      variations_(new VariationView(scene, this)), steps_(new StepControls(this)),
      columns_(new QVBoxLayout(this)) {
    views_->setObjectName("views");
    views_->setDrawBase(false);
    views_->setUsesScrollButtons(false);
    views_->setFocusPolicy(Qt::TabFocus);
    for (int index = 0; index <= static_cast<int>(AnalysisView::Repertoire); ++index)
        views_->addTab({});
    views_->setVisible(scene.tree().kind().hasAnalysis);

    auto* parts = new QWidget(this);
    auto* stacked = new QVBoxLayout(parts);
    stacked->setContentsMargins({});
    stacked->addWidget(review_, 1);
    stacked->addWidget(engine_);
    stacked->addWidget(notes_, 1);
    stacked->addWidget(proof_, 1);
    stacked->addWidget(filter_);
    stacked->addWidget(explorer_, 1);
    stacked->addWidget(repertoire_, 1);
    stacked->addStretch(0);

    auto* tools = new QVBoxLayout;
    tools->addWidget(players_);
    tools->addWidget(views_);
    tools->addWidget(scrollable(parts), 1);
    auto* moves = new QVBoxLayout;
    moves->addWidget(variations_, 1);
    moves->addWidget(steps_);
    columns_->addLayout(tools, 3);
    columns_->addLayout(moves, 1);
    columns_->setSpacing(10);
    columns_->setContentsMargins({});
    connect(views_, &QTabBar::currentChanged, this, [this] {
        showParts();
        emit viewChanged();
    });
    connect(engine_, &EnginePanel::proofToggled, this, &AnalysisPanel::showParts);
    showParts();
}

Colour AnalysisPanel::likelyColour() const {
    const auto own = repertoireColourOf(scene_.record());
    return own ? opponent(*own) : scene_.colourToPlay();
}

AnalysisView AnalysisPanel::view() const {
    return static_cast<AnalysisView>(views_->currentIndex());
}

void AnalysisPanel::showView(AnalysisView view) {
    if (scene_.tree().kind().hasAnalysis)
        views_->setCurrentIndex(static_cast<int>(view));
}

bool AnalysisPanel::areViewsFocused() const {
    return views_->hasFocus();
}

void AnalysisPanel::arrange(bool isWide, int pageHeight) {
    pageHeight_ = pageHeight;
    columns_->setDirection(isWide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    variations_->setCompact(!isWide);
    // In a low window, the names alone are not worth their room.
    players_->setVisible(!isLow() || !scene_.tally(Seat::First).isEmpty());
    showParts();
}

void AnalysisPanel::setAdviceWithheld(bool isWithheld) {
    if (std::exchange(isAdviceWithheld_, isWithheld) != isWithheld)
        showParts();
}

void AnalysisPanel::showParts() {
    engine_->setProofOffered(view() == AnalysisView::Analysis && scene_.offersProof());
    const bool isWide = columns_->direction() == QBoxLayout::LeftToRight;
    const bool hasRoomForBoth = isWide && pageHeight_ > 32 * fontMetrics().height();
    // In a low window, a table needs the room of the moves.
    variations_->setVisible((view() < AnalysisView::Explorer && !engine_->isProofWanted()) ||
                            isWide || !isLow());
    columns_->setStretch(0, isWide ? 5 : 3);
    columns_->setStretch(1, isWide ? 4 : static_cast<int>(!variations_->isHidden()));
    review_->setVisible(view() == AnalysisView::Review);
    notes_->setVisible(view() == AnalysisView::Analysis && !scene_.isShortGame() &&
                       !engine_->isProofWanted());
    proof_->setVisible(engine_->isProofWanted() && !isAdviceWithheld_);
    filter_->setVisible(view() >= AnalysisView::Explorer && !isAdviceWithheld_);
    repertoire_->setVisible(view() == AnalysisView::Repertoire && !isAdviceWithheld_);
    explorer_->setVisible(view() == AnalysisView::Explorer && !isAdviceWithheld_);
    engine_->setVisible(
        !isAdviceWithheld_ &&
        (view() == AnalysisView::Analysis || (view() == AnalysisView::Explorer && hasRoomForBoth)));
}

void AnalysisPanel::refresh(NodeId cursor) {
    const QStringList names{tr("Review"), tr("Analysis"), tr("Explorer"), tr("Repertoire")};
    for (int index = 0; index < names.size(); ++index)
        if (views_->tabText(index) != names[index])
            views_->setTabText(index, names[index]);
    const bool isRepertoire = repertoireColourOf(scene_.record()).has_value();
    if (!isRepertoire && view() == AnalysisView::Repertoire)
        showView(AnalysisView::Analysis);
    // There is room for three tabs, and a repertoire is no game to review.
    const bool showsReview = !isRepertoire || view() == AnalysisView::Review;
    for (const auto& [tab, isShown] :
         {std::pair{AnalysisView::Review, showsReview}, {AnalysisView::Repertoire, !showsReview}})
        if (views_->isTabVisible(static_cast<int>(tab)) != isShown)
            views_->setTabVisible(static_cast<int>(tab), isShown);
    const GameTree& tree = scene_.tree();
    players_->refresh();
    review_->refresh();
    if (tree.kind().hasAnalysis) {
        engine_->refresh();
        proof_->refresh();
        filter_->retranslate();
        explorer_->refresh();
        notes_->showComment(tree.annotations(cursor).comment);
    }
    steps_->setPlace(cursor == NodeId::Root, !tree.firstChild(cursor));
}

} // namespace quadrille::ui
