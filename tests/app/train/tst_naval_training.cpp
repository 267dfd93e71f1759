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
    void theDoctrineRoundTripsAndADamagedOneIsRefused() {
        const std::string text = Doctrine::standard().format();
        QCOMPARE(Doctrine::parse(text)->format(), text);
        for (const std::string& damaged :
             {std::string(), text.substr(0, text.size() / 2), text + "1", text.substr(1)})
            QVERIFY(!Doctrine::parse(damaged));
    }

    void aimingLearnsToPreferLikelyCells() {
        Doctrine doctrine;
        Random random(1);
        train::trainAim(doctrine, small_, 5000, random, log_);
        constexpr std::size_t huntingALoneThreeWhereShipsMayTouch = 28;
        QVERIFY(doctrine.aim[huntingALoneThreeWhereShipsMayTouch].front() > 0.1F);
        QCOMPARE(doctrine.aim.front(), Traits{});
    }

    void hidingLearnsToShunTheMiddle() {
        Doctrine doctrine = train::untrainedDoctrine();
        Random random(2);
        train::trainHiding(doctrine, small_, 1000, random, log_);
        const Tastes& tastes = doctrine.tastesFor(small_);
        QVERIFY(tastes[shoreCount] > tastes[shoreCount + 3] + 0.2F);
    }
};

QTEST_GUILESS_MAIN(NavalTrainingTest)
#include "tst_naval_training.moc"
