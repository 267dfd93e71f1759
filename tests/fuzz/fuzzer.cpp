#include "tests/fuzz/targets.h"

#include <QCoreApplication>

#include <cstdint>

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's own names
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    static const QCoreApplication application(*argc, *argv);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    static const auto target =
        quadrille::test::fuzzTargets().at(qEnvironmentVariable("FUZZ_TARGET").toStdString());
    target({reinterpret_cast<const char*>(bytes), size});
    return 0;
}
// NOLINTEND(readability-identifier-naming)
