#include "core/base/random.h"
#include "core/lines/engine/kernels.h"

#include <QTest>

using namespace quadrille;
using namespace quadrille::lines::engine;

class KernelsTest : public QObject {
    Q_OBJECT

    template <class Array>
    static Array filled(Random& random, int limit) {
        Array values{};
        for (auto& value : values)
            value = static_cast<Array::value_type>(random.below(2 * limit + 1) - limit);
        return values;
    }

private slots:
    void theVectorCodeEqualsThePlainCode() {
        if (!hasAvx2())
            QSKIP("This processor has no AVX2.");
        Random random(1);
        for (int round = 0; round < 2000; ++round) {
            const auto weights = filled<Inputs>(random, maxWeight);
            const auto old = filled<Network::Row>(random, 127);
            const auto row = filled<Network::Row>(random, 127);
            auto sums = filled<Inputs>(random, 4 * 127);
            auto totals = filled<Totals>(random, 30'000);
            QCOMPARE(Avx2Kernels::dot(sums, weights), PlainKernels::dot(sums, weights));
            QCOMPARE(Avx2Kernels::featureDot(sums, weights),
                     PlainKernels::featureDot(sums, weights));
            Inputs plainSums = sums;
            Totals plainTotals = totals;
            Avx2Kernels::replaceRow(old, row, sums, totals);
            PlainKernels::replaceRow(old, row, plainSums, plainTotals);
            QVERIFY(std::ranges::equal(sums, plainSums) && std::ranges::equal(totals, plainTotals));
        }
    }
};

QTEST_GUILESS_MAIN(KernelsTest)
#include "tst_kernels.moc"
