#pragma once

#include "core/base/cell.h"

#include <QtEndian>

#include <optional>

namespace quadrille::library {

/// One game's passage through a position, as the table of positions stores it.
struct Visit {
    static constexpr qsizetype bytes = 6;
    static constexpr quint8 noMove = 255;

    qint32 game = 0;
    /// The move that followed, in the position's standard orientation.
    quint8 row = noMove;
    quint8 column = noMove;

    /// Nothing where the game ended.
    std::optional<Cell> move() const {
        return row == noMove ? std::nullopt : std::optional(Cell{row, column});
    }

    void appendTo(QByteArray& blob) const {
        std::array<char, bytes> data{0, 0, 0, 0, static_cast<char>(row), static_cast<char>(column)};
        qToLittleEndian(game, data.data());
        blob.append(data.data(), bytes);
    }
    static Visit read(const char* data) {
        return {qFromLittleEndian<qint32>(data), static_cast<quint8>(data[4]),
                static_cast<quint8>(data[5])};
    }
};

} // namespace quadrille::library
