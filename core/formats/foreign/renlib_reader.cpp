#include "core/formats/foreign/renlib_reader.h"

#include "core/base/strings.h"
#include "core/game/record.h"

#include <algorithm>
#include <set>

namespace quadrille::renlib {
namespace {

constexpr int side = 15;
constexpr std::string_view signature = "\xFFRenLib\xFF";
constexpr std::size_t headerBytes = 20;
/// The oldest libraries have no header, and start with this point.
constexpr char centre = 0x78;
constexpr char afterTitle = 0x08;

// The flags of a node. The last is in its two further bytes.
constexpr unsigned hasLaterSibling = 0x80;
constexpr unsigned hasNoChild = 0x40;
constexpr unsigned hasOldComment = 0x20;
constexpr unsigned isMarked = 0x10;
constexpr unsigned hasComment = 0x08;
constexpr unsigned isNoMove = 0x02;
constexpr unsigned hasMoreFlags = 0x01;
constexpr unsigned hasLabel = 0x100;

/// In SGF's two letters.
std::string pointAt(unsigned row, unsigned column) {
    return {static_cast<char>('a' + column), static_cast<char>('a' + row)};
}

class LibraryReader {
public:
    explicit LibraryReader(std::string_view nodes) : rest_(nodes) {
        game_.origin = Transcript::Origin::Library;
        game_.setTag("Rules", {"Renju"});
        game_.setTag(annotatorTag, {"RenLib"});
        game_.moves.reserve(std::min(nodes.size() / 2, maxNodes + 2));
        std::vector<std::size_t> branches;
        for (bool isFirst = true; !game_.fault; isFirst = false) {
            const std::size_t parent = cursor_;
            const unsigned flags = readNode(isFirst);
            if ((flags & hasLaterSibling) != 0)
                branches.push_back(parent);
            if ((flags & hasNoChild) == 0)
                continue;
            if (branches.empty())
                break;
            cursor_ = branches.back();
            branches.pop_back();
        }
        if (rest_.find_first_not_of('\0') != std::string_view::npos)
            game_.fail(0, phrase("Files", "The file is damaged."));
    }

    const std::string& texts() const { return texts_; }

    Transcript finish(std::string_view decodedTexts) && {
        for (const auto& [move, labelled] : places_) {
            std::string text(decodedTexts.substr(0, decodedTexts.find('\0')));
            decodedTexts.remove_prefix(std::min(text.size() + 1, decodedTexts.size()));
            std::ranges::replace(text, afterTitle, '\n');
            std::erase(text, '\r');
            if (labelled.empty())
                game_.notes[move]
                    .comment.append(game_.notes[move].comment.empty() ? "" : "\n")
                    .append(trimmed(text));
            else
                game_.notes[move].marks.push_back(
                    {Markup::Shape::Label, labelled, std::string(trimmed(text))});
        }
        return std::move(game_);
    }

private:
    /// Where a text belongs: it is a move's comment, or the label of a point after that move.
    struct Place {
        std::size_t move;
        std::string labelled = {};
    };

    std::string_view take(std::size_t count) {
        if (count > rest_.size())
            game_.fail(0, phrase("Records", "The file is cut short."));
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    unsigned takeByte() {
        const std::string_view byte = take(1);
        return byte.empty() ? 0 : static_cast<unsigned char>(byte.front());
    }

    /// Each text is padded to an even length. An old one has the top bit set in its last letter,
    /// and a new one ends with a zero.
    void readText(Place place, bool isOld = false) {
        const auto isLast = [isOld](char byte) { return isOld ? (byte & 0x80) != 0 : byte == 0; };
        const auto last =
            static_cast<std::size_t>(std::ranges::find_if(rest_, isLast) - rest_.begin());
        std::string text(take((last + 2) / 2 * 2).substr(0, last + 1));
        if (game_.fault)
            return;
        text.back() &= 0x7F;
        std::erase(text, '\0');
        texts_.append(text) += '\0';
        places_.push_back(std::move(place));
    }

    /// Gives its flags. RenLib shows a node's mark and its label before the move is made.
    unsigned readNode(bool isFirst) {
        const unsigned code = takeByte();
        unsigned flags = takeByte();
        if ((flags & hasMoreFlags) != 0) {
            flags |= takeByte() << 16U;
            flags |= takeByte() << 8U;
        }
        if (code != 0 && (code % 16 == 0 || code / 16 >= side))
            game_.fail(0, phrase("Files", "The file is damaged."));
        const std::size_t parent = cursor_;
        const std::string point =
            code == 0 ? std::string(passMove) : pointAt(code / 16, code % 16 - 1);
        if ((code != 0 || !isFirst) && (flags & isNoMove) == 0)
            cursor_ = game_.addMove(parent, point, 0);
        if ((flags & isMarked) != 0 && code != 0)
            game_.notes[parent].marks.push_back({Markup::Shape::Circle, point, {}});
        if ((flags & (hasComment | hasOldComment)) != 0)
            readText({cursor_}, (flags & hasOldComment) != 0);
        if ((flags & hasLabel) != 0)
            readText({parent, point});
        return flags;
    }

    std::string_view rest_;
    Transcript game_;
    std::size_t cursor_ = 0;
    std::string texts_;
    std::vector<Place> places_;
};

} // namespace

bool isLibrary(std::string_view bytes) {
    // The zero keeps out a text that starts with an "x".
    return bytes.starts_with(signature) ||
           (bytes.starts_with(centre) && bytes.find('\0') != std::string_view::npos &&
            !isPosition(bytes));
}

Result<Transcript> readLibrary(std::string_view bytes,
                               const std::function<Result<std::string>(std::string_view)>& decode) {
    LibraryReader reader(
        bytes.substr(bytes.starts_with(signature) ? std::min(headerBytes, bytes.size()) : 0));
    const auto texts = decode(reader.texts());
    return texts ? Result<Transcript>(std::move(reader).finish(*texts)) : texts.error();
}

bool isPosition(std::string_view bytes) {
    if (bytes.size() < 2 || static_cast<unsigned char>(bytes.front()) != bytes.size() - 1)
        return false;
    const std::set<unsigned char> points(bytes.begin() + 1, bytes.end());
    return points.size() == bytes.size() - 1 && *points.rbegin() < side * side;
}

Transcript readPosition(std::string_view bytes) {
    Transcript game;
    game.setTag("Game", {std::string(gomokuFamily)});
    for (const unsigned char point : bytes.substr(1))
        game.addMove(game.last, pointAt(point / side, point % side), 0);
    return game;
}

} // namespace quadrille::renlib
