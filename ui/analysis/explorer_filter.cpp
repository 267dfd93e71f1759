#include "ui/analysis/explorer_filter.h"

#include "ui/analysis/games_model.h"
#include "ui/analysis/rating_band.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QScopedValueRollback>

namespace quadrille::ui {
namespace {

int indexOfSide(std::optional<Colour> colour) {
    return colour ? 1 + static_cast<int>(*colour) : 0;
}

} // namespace

ExplorerFilter::ExplorerFilter(const GameScene& scene, Study& study,
                               std::function<Colour()> likelyColour, QWidget* parent)
    : QWidget(parent), scene_(scene), study_(study), player_(new QLineEdit(this)),
      side_(new QComboBox(this)), band_(new RatingBand(this)) {
    player_->setObjectName("explorerPlayer");
    player_->setClearButtonEnabled(true);
    side_->setObjectName("explorerSide");
    side_->addItems(QStringList(3, {}));
    side_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    side_->hide();

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(player_, 0, 0);
    layout->addWidget(band_, 0, 1);
    layout->addWidget(side_, 1, 0, 1, 2);
    layout->setColumnStretch(0, 2);
    layout->setColumnStretch(1, 3);
    setTabOrder(band_, side_);

    connect(player_, &QLineEdit::textChanged, this,
            [this, likelyColour = std::move(likelyColour)](const QString& name) {
                if (side_->isHidden() && !isRestoring_)
                    side_->setCurrentIndex(indexOfSide(likelyColour()));
                side_->setHidden(name.trimmed().isEmpty());
                store();
            });
    connect(side_, &QComboBox::currentIndexChanged, this, &ExplorerFilter::store);
    connect(band_, &RatingBand::changed, this, &ExplorerFilter::store);
}

void ExplorerFilter::store() {
    if (isRestoring_)
        return;
    library::Filter& kept = study_.filter;
    kept.player = player_->text();
    kept.colour.reset();
    if (!side_->isHidden() && side_->currentIndex() > 0)
        kept.colour = bothColours.at(side_->currentIndex() - 1);
    band_->applyTo(kept);
    emit changed();
}

// Another page may have changed it.
void ExplorerFilter::showEvent(QShowEvent* /*event*/) {
    const QScopedValueRollback guard(isRestoring_, true);
    player_->setText(study_.filter.player);
    side_->setCurrentIndex(indexOfSide(study_.filter.colour));
    band_->takeFrom(study_.filter);
}

void ExplorerFilter::retranslate() {
    player_->setPlaceholderText(tr("Player"));
    player_->setAccessibleName(tr("Player"));
    side_->setAccessibleName(tr("Side"));
    side_->setItemText(0, tr("Their games with either side"));
    for (const Colour colour : bothColours)
        side_->setItemText(indexOfSide(colour), tr("Their games as %1").arg(scene_.sideOf(colour)));
    band_->retranslate();
}

library::Filter ExplorerFilter::filter() const {
    const GameKind& kind = scene_.tree().kind();
    library::Filter filter = study_.filter;
    filter.game = kind.id;
    filter.rules = library::explorerRules(kind, scene_.tree().options().at(rulesKey));
    filter.player = nameToSearch(kind, filter.player);
    return filter;
}

bool ExplorerFilter::isSet() const {
    const library::Filter& kept = study_.filter;
    return !kept.player.trimmed().isEmpty() || kept.lowestRating > 0 || kept.highestRating > 0;
}

} // namespace quadrille::ui
