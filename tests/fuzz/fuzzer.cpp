#include "tests/fuzz/targets.h"

#include <QString>

#include <cstdint>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's own name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    static const auto target =
        quadrille::test::fuzzTargets().at(qEnvironmentVariable("FUZZ_TARGET").toStdString());
    target({reinterpret_cast<const char*>(bytes), size});
    return 0;
}
