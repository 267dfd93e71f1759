#include "core/base/random.h"
#include "core/lines/engine/kernels.h"

#include <QTest>

using namespace quadrille;
using namespace quadrille::lines::engine;

/// The vector code against the plain code.
class KernelsTest : public QObject {
    Q_OBJECT

    /// One number in four is at an end of the range, where an overflow would show.
    template <class Array>
    static void fill(Array& values, Random& random, int lowest, int highest) {
        for (auto& value : values) {
            const int extreme = random.chance(0.5) ? lowest : highest;
            value = static_cast<Array::value_type>(
                random.chance(0.25) ? extreme : lowest + random.below(highest - lowest + 1));
        }
    }

private slots:
    void initTestCase() {
        if (!hasAvx2())
            QSKIP("This processor has no AVX2.");
    }

    void theyRefreshAlike() {
        Random random(1);
        std::vector<Row> rows(50);
        for (Row& row : rows)
            fill(row, random, -maxRowWeight, maxRowWeight);
        Accumulator plain{};
        Accumulator vector{};
        for (int round = 0; round < 200; ++round) {
            std::vector<std::uint16_t> points(random.below(34));
            fill(points, random, firstPoint, endPoint - 1);
            for (const Point point : points)
                fill(plain.lines.at(point), random, 0, 49);
            vector.lines = plain.lines;
            PlainKernels::refresh(rows, points, plain);
            Avx2Kernels::refresh(rows, points, vector);
            QVERIFY(plain.features == vector.features && plain.totals == vector.totals);
        }
    }

    void theyMultiplyAlike() {
        Random random(2);
        for (int round = 0; round < 200; ++round) {
            Network::FirstLayer layer{};
            for (auto& row : layer.weights)
                fill(row, random, -maxWeight, maxWeight);
            layer.weights[0].fill(maxWeight);
            std::array<std::int16_t, featureCount> inputs{};
            fill(inputs, random, round == 0 ? maxActivation : 0, maxActivation);
            QCOMPARE(Avx2Kernels::multiply(layer, inputs.data()),
                     PlainKernels::multiply(layer, inputs.data()));
        }
    }

    void theyWeighAPointAlike() {
        Random random(3);
        for (int round = 0; round < 2000; ++round) {
            Features features{};
            Features weights{};
            fill(features, random, 0, 4 * featureScale);
            fill(weights, random, -maxActivation, maxActivation);
            QCOMPARE(Avx2Kernels::dot(features, weights), PlainKernels::dot(features, weights));
        }
    }
};

QTEST_GUILESS_MAIN(KernelsTest)
#include "tst_kernels.moc"
