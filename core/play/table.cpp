#include "core/play/table.h"

namespace quadrille {

Table::Table(std::string id, const GameKind& kind)
    : id_(std::move(id)), controller_({*GameTree::start(kind)}) {
    connect(&controller_, &GameController::timeRanOut, this, &Table::loseOnTime);
}

} // namespace quadrille
