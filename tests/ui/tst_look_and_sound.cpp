#include "app/desktop/games.h"
#include "core/sound/synthesis.h"
#include "tests/support/window_driver.h"
#include "ui/lines/stone_sound.h"
#include "ui/morpion/sounds.h"
#include "ui/naval/sounds.h"
#include "ui/sound/sound_player.h"

#include <QComboBox>
#include <QDialog>
#include <QProcess>
#include <QPushButton>
#include <QSignalSpy>
#include <QTest>

using namespace quadrille;
using namespace quadrille::test;

class LookAndSoundTest : public QObject {
    Q_OBJECT

    /// As WCAG defines it.
    static double contrast(const QColor& a, const QColor& b) {
        const auto light = [](const QColor& colour) {
            const auto linear = [](double part) {
                return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
            };
            return 0.05 + 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
                   0.0722 * linear(colour.blueF());
        };
        return std::max(light(a) / light(b), light(b) / light(a));
    }

    static void set(WindowDriver& app, const char* name, const char* id) {
        QDialog* dialog = app.openSettings();
        auto* box = dialog->findChild<QComboBox*>(name);
        box->setCurrentIndex(box->findData(id));
        dialog->accept();
    }

private slots:
    void wordsStandOutInEveryTheme() {
        using enum ui::Theme::Kind;
        for (const auto kind : {Light, Dark, HighContrast}) {
            ui::applyTheme(kind);
            const ui::Theme& theme = ui::theme();
            const double least = kind == HighContrast ? 7 : 4.5;
            for (const QColor& ink : {theme.ink, theme.mutedInk, theme.accent, theme.warning})
                for (const QColor& paper : {theme.window, theme.card, theme.accentWash})
                    QVERIFY2(contrast(ink, paper) >= least, qPrintable(ink.name() + paper.name()));
            QVERIFY(contrast(theme.onAccent, theme.accent) >= least);
        }
    }

    void aThemeReachesEveryBoardAtOnceAndIsKept() {
        WindowDriver app;
        set(app, "theme", "light");
        const auto lightness = [&](const GameKind* kind) {
            app.showGame(kind->id);
            auto* board = app.page().findChildren<ui::BoardWidget*>().last();
            const QImage image = board->grab().toImage();
            const QPointF offLines = 0.3 * QPointF(1, 1) * board->rectOf({}).width();
            return image.pixelColor((board->positionOf({}) + offLines).toPoint()).lightness();
        };
        for (const GameKind* kind : desktop::gameKinds())
            QVERIFY(lightness(kind) > 150);
        set(app, "theme", "dark");
        for (const GameKind* kind : desktop::gameKinds()) {
            // A board stays lighter than the window round it, so that black stones show.
            QVERIFY(lightness(kind) < 120);
            const QImage mean =
                app.window().grab().toImage().scaled(1, 1, {}, Qt::SmoothTransformation);
            QVERIFY(mean.pixelColor(0, 0).lightness() < 80);
        }
        app.restart();
        QVERIFY(lightness(desktop::gameKinds().front()) < 120);
    }

    void aSoundHelperThatHasDiedIsStartedAgain() {
        ui::SoundPlayer& player = ui::SoundPlayer::shared();
        player.playAt(ui::stoneSound(false), 1);
        auto* helper = player.findChild<QProcess*>();
        if (!helper->waitForStarted())
            QSKIP("This build has no sound helper.");
        const qint64 first = helper->processId();
        helper->kill();
        QVERIFY(helper->waitForFinished());
        player.playAt(ui::stoneSound(false), 1);
        QVERIFY(helper->waitForStarted() && helper->processId() != first);
    }

    void movesSoundUnlessMuted() {
        WindowDriver app("pente");
        app.seatPlayers(PlayerInfo::human(), PlayerInfo::human());
        std::vector<Sound> sounds;
        const QObject context;
        connect(&ui::SoundPlayer::shared(), &ui::SoundPlayer::soundRequested, &context,
                [&](const Sound& sound) { sounds.push_back(sound); });
        app.type("k10\nl10\nk7\nm10\nn10\n");
        const Sound stone = ui::stoneSound(false);
        QVERIFY(sounds ==
                std::vector({stone, stone, stone, stone, ui::stoneSound(true), newsSound(true)}));
        QVERIFY(ui::stoneSound(true) != stone && newsSound(true) != newsSound(false));
        app.choose("mute");
        app.restart();
        app.type("a1\n");
        QVERIFY(app.moves().endsWith("A1"));
        QCOMPARE(sounds.size(), 6U);

        app.choose("mute");
        app.type("a3\n");
        QCOMPARE(sounds.size(), 7U);
    }

    void everySoundIsShortQuietAndWithoutAClick() {
        for (const int rate : {8000, 48'000}) {
            using enum naval::Answer::Kind;
            for (const Sound& sound :
                 {ui::shotSound(Miss), ui::shotSound(Hit), ui::shotSound(Sunk), ui::crossSound(),
                  ui::circleSound(), ui::stoneSound(false), ui::stoneSound(true), winSound(),
                  endSound(), sampleSound()}) {
                const auto sent = parseSound(formatSound(sound));
                QVERIFY(sent && sent->size() == sound.size());
                const auto samples = synthesise(*sent, rate);
                const auto [lowest, highest] = std::ranges::minmax(samples);
                QVERIFY(std::ssize(samples) < 1.2 * rate);
                QVERIFY(highest > 0.03 && highest < 0.6 && lowest > -0.6);
                QVERIFY(std::abs(samples.front()) + std::abs(samples.back()) < 1e-3);
            }
        }
    }
};

QTEST_MAIN(LookAndSoundTest)
#include "tst_look_and_sound.moc"
