#include "app/train/naval/training.h"

#include <QTest>

#include <sstream>

using namespace quadrille;
using namespace quadrille::naval;

class NavalTrainingTest : public QObject {
    Q_OBJECT

    const Rules small_{{5, 5}, {3}, true};
    std::ostringstream log_;

private slots:
    void thePolicyRoundTripsAndADamagedOneIsRefused() {
        const std::string text = Policy::standard().format();
        QCOMPARE(Policy::parse(text)->format(), text);
        for (const std::string& damaged :
             {std::string(), text.substr(0, text.size() / 2), text + "1", text.substr(1)})
            QVERIFY(!Policy::parse(damaged));
    }

    void aimingLearnsToPreferLikelyCells() {
        Policy policy;
        Random random(1);
        train::trainAim(policy, small_, 5000, random, log_);
        constexpr std::size_t huntingALoneThreeWhereShipsMayTouch = 28;
        QVERIFY(policy.aim[huntingALoneThreeWhereShipsMayTouch].front() > 0.1F);
        QCOMPARE(policy.aim.front(), Features{});
    }

    void hidingLearnsToShunTheMiddle() {
        Policy policy = train::untrainedPolicy();
        Random random(2);
        train::trainHiding(policy, small_, 1000, random, log_);
        const Preferences& preferences = policy.preferencesFor(small_);
        QVERIFY(preferences[edgeClassCount] > preferences[edgeClassCount + 3] + 0.2F);
    }
};

QTEST_GUILESS_MAIN(NavalTrainingTest)
#include "tst_naval_training.moc"
