#include "app/train/lines/fit.h"
#include "app/train/lines/self_play.h"
#include "core/lines/engine/evaluator.h"

#include <QTest>

#include <sstream>

using namespace quadrille;
using namespace quadrille::train;
using namespace quadrille::lines::engine;

class PenteTrainingTest : public QObject {
    Q_OBJECT

    std::vector<LoggedGame> games_;

private slots:
    void initTestCase() {
        Random random(1);
        while (games_.size() < 12)
            games_.push_back(playItself({}, Network::standardFor({}), 200, random));
    }

    void aLogRoundTripsAndACutLineIsRefused() {
        const std::string line = formatGame(games_.front());
        QCOMPARE(formatGame(*parseGame({}, line)), line);
        QVERIFY(!parseGame({}, line.substr(0, line.size() / 2)));
        QVERIFY(!parseGame({}, "K10 K10 1-0"));
    }

    void fittingLowersTheLossAndTheEngineAgreesWithTheModel() {
        std::vector<Example> examples;
        for (const LoggedGame& game : games_)
            addExamples(game, examples);
        Random random(2);
        Model model(random);
        Model::Loss before;
        model.measure(examples, before);
        std::ostringstream log;
        fit(model, games_, 80, random, log);
        Model::Loss after;
        model.measure(examples, after);
        QVERIFY(after.value < 0.95 * before.value && after.policy < 0.95 * before.policy);

        const Network network = *Network::parse(model.serialise());
        for (LoggedGame game : games_) {
            // Only the seventh move is kept as an example, and the engine looks at the same
            // position.
            game.moves.resize(7);
            Board board{lines::State{}};
            for (LoggedGame::Move& move : std::span(game.moves).first(6)) {
                board.play(pointOf(move.point));
                move.score.reset();
            }
            examples.clear();
            addExamples(game, examples);
            for (const Example& example : examples) {
                const double engines = 1.0 * Evaluator(network, board).score() / scoreScale;
                QVERIFY2(std::abs(engines - model.predict(example)) < 0.15,
                         QByteArray::number(engines));
            }
        }
    }
};

QTEST_GUILESS_MAIN(PenteTrainingTest)
#include "tst_pente_training.moc"
