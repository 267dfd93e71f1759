#include "ui/dialogs/general_form.h"

#include "ui/sound/sound_player.h"
#include "ui/text/language.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QSlider>

namespace quadrille::ui {
namespace {

QComboBox* choiceOf(const QString& name, const QList<std::pair<QString, QString>>& wordsAndIds,
                    const QString& chosen) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    for (const auto& [words, id] : wordsAndIds)
        box->addItem(words, id);
    box->setCurrentIndex(std::max(0, box->findData(chosen)));
    return box;
}

QList<std::pair<QString, QString>> languagesAfter(const QString& systems) {
    QList<std::pair<QString, QString>> languages{{systems, {}}};
    for (const QString& code : Language::codes())
        languages.emplace_back(Language::nameOf(code), code);
    return languages;
}

QCheckBox* switchOf(const QString& name, const QString& words, bool isOn) {
    auto* box = new QCheckBox(words);
    box->setObjectName(name);
    box->setChecked(isOn);
    return box;
}

} // namespace

GeneralForm::GeneralForm(const Settings& settings)
    : language_(
          choiceOf("language", languagesAfter(tr("The system's language")), settings.language)),
      theme_(choiceOf("theme",
                      {{tr("The system's theme"), {}},
                       {tr("Light"), "light"},
                       {tr("Dark"), "dark"},
                       {tr("High contrast"), "high contrast"}},
                      settings.theme)),
      animations_(switchOf("animations", tr("Animate moves"), settings.animations)),
      remarks_(switchOf("remarks", tr("Opponents make remarks"), settings.remarks)),
      asksBeforeHelp_(switchOf("asksBeforeHelp",
                               tr("Ask before the overlay or Study makes a game assisted"),
                               settings.asksBeforeHelp)),
      volume_(new QSlider(Qt::Horizontal)), muted_(switchOf("muted", tr("Mute"), settings.muted)) {
    volume_->setObjectName("volume");
    volume_->setRange(0, 100);
    volume_->setSingleStep(5);
    volume_->setTracking(false);
    volume_->setValue(settings.volume);
    volume_->setDisabled(settings.muted);
    connect(muted_, &QCheckBox::toggled, volume_, &QSlider::setDisabled);
    connect(volume_, &QSlider::valueChanged, this,
            [](int volume) { SoundPlayer::shared().playAt(sampleSound(), volume); });

    auto* form = new QFormLayout(this);
    form->setContentsMargins(14, 18, 14, 0);
    form->setSpacing(18);
    form->addRow(tr("Language"), language_);
    form->addRow(tr("Theme"), theme_);
    form->addRow(QString(), animations_);
    form->addRow(QString(), remarks_);
    form->addRow(QString(), asksBeforeHelp_);
    form->addRow(tr("Volume"), volume_);
    form->addRow(QString(), muted_);
}

void GeneralForm::writeTo(Settings& settings) const {
    settings.language = language_->currentData().toString();
    settings.theme = theme_->currentData().toString();
    settings.animations = animations_->isChecked();
    settings.remarks = remarks_->isChecked();
    settings.asksBeforeHelp = asksBeforeHelp_->isChecked();
    settings.volume = volume_->value();
    settings.muted = muted_->isChecked();
}

} // namespace quadrille::ui
