#include "core/morpion/ultimate/engine/network.h"

namespace quadrille::embedded {
std::string_view ultimateNetwork();
}

namespace quadrille::ultimate::engine {
namespace {

constexpr std::string_view signature = "Quadrille ultimate network 1\n";

void readWeights(std::string_view& bytes, std::int16_t& weight) {
    weight = static_cast<std::int16_t>(static_cast<std::uint8_t>(bytes[0]) |
                                       static_cast<std::uint8_t>(bytes[1]) << 8U);
    bytes.remove_prefix(2);
}

template <class T, std::size_t Count>
void readWeights(std::string_view& bytes, std::array<T, Count>& weights) {
    for (T& each : weights)
        readWeights(bytes, each);
}

bool readAll(std::string_view bytes, auto&... layers) {
    if (bytes.size() != (sizeof layers + ...))
        return false;
    (readWeights(bytes, layers), ...);
    return true;
}

} // namespace

Result<std::shared_ptr<const Network>> Network::parse(std::string_view bytes) {
    const auto network = std::make_shared<Network>();
    if (!bytes.starts_with(signature) ||
        !readAll(bytes.substr(signature.size()), network->rows, network->bias,
                 network->hidden.weights, network->hidden.bias, network->policy.weights,
                 network->policy.bias, network->value))
        return Text::verbatim("This is not a whole network for ultimate tic-tac-toe.");
    return std::shared_ptr<const Network>(network);
}

const Network& Network::standard() {
    static const auto network = *parse(embedded::ultimateNetwork());
    return *network;
}

} // namespace quadrille::ultimate::engine
