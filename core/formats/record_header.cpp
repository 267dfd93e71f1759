#include "core/formats/record_header.h"

#include "core/formats/tree_text.h"

#include <algorithm>

namespace quadrille {
namespace {

constexpr std::array commonKeys{
    "game",     "setup",    "id",    "started",  "first",         "second",         "player one",
    "assisted", "imported", "draft", "result",   "reason",        "clock",          "turn ms",
    "score",    "set",      "draws", "practice", "first profile", "second profile", "hints"};

Result<PlayerInfo> readPlayer(const NumberedLine& field, const GameKind& kind) {
    const auto [who, name] = splitOnce(field.text, ' ');
    if (lowerCase(who) == "human")
        return PlayerInfo::human(std::string(name));
    if (lowerCase(who) == "remote")
        return PlayerInfo::remote(std::string(name));
    if (lowerCase(who) == "engine" && !name.empty())
        return PlayerInfo::engine(std::string(name));
    if (lowerCase(who) != "computer")
        return field.notUnderstood();
    const auto level = findChoice(kind.levels, lowerCase(name));
    if (!level)
        return field.error(level.error());
    return PlayerInfo::computer((*level)->id);
}

Status readMatchField(std::string_view key, const NumberedLine& field, Record& record) {
    // A score is far from overflowing when a win is added.
    const auto count = [](std::string_view text) { return parseNumber<std::uint16_t>(text); };
    if (key == "clock") {
        const auto clock = TimeControl::parse(field.text);
        if (!clock)
            return field.error(clock.error());
        record.clock = *clock;
    } else if (key == "turn ms") {
        const auto time = parseNumber<std::uint32_t>(field.text);
        if (!time)
            return field.notUnderstood();
        record.turnTime = std::chrono::milliseconds(*time);
    } else if (key == "score") {
        const auto [first, second] = splitOnce(field.text, '-');
        if (!count(first) || !count(second))
            return field.notUnderstood();
        record.earlierWins = {*count(first), *count(second)};
    } else if (key == "draws") {
        if (!count(field.text))
            return field.notUnderstood();
        record.earlierDraws = *count(field.text);
    } else if (key == "set") {
        if (!field.is("game 1") && !field.is("game 2"))
            return field.notUnderstood();
        record.gameOfSet = field.is("game 1") ? 1 : 2;
    }
    return success;
}

Status readField(std::string_view key, const NumberedLine& field, Record& record) {
    static const std::map<std::string_view, bool Record::*> flags{{"assisted", &Record::assisted},
                                                                  {"practice", &Record::practice},
                                                                  {"imported", &Record::imported}};
    const std::string value = lowerCase(field.text);
    if (const auto seat = parseSeat(key)) {
        const auto player = readPlayer(field, record.tree.kind());
        if (!player)
            return player.error();
        record.players[*seat] = *player;
    } else if (key == "player one") {
        if (!parseSeat(value))
            return field.notUnderstood();
        record.playerOne = *parseSeat(value);
    } else if (key == "hints") {
        if (record.hintsFor = parseSeat(value); !record.hintsFor)
            return field.notUnderstood();
    } else if (flags.contains(key)) {
        if (value != "yes" && value != "no")
            return field.notUnderstood();
        record.*flags.at(key) = value == "yes";
    } else if (key == "id" || key.ends_with(" profile")) {
        if (!Record::isId(value))
            return field.notUnderstood();
        // The fields come in the order of their keys, so a seat's player is there by now.
        if (const auto owner = parseSeat(splitOnce(key, ' ').first); !owner)
            record.id = value;
        else if (record.players[*owner].isHuman())
            record.players[*owner].profile = value;
    } else if (key == "draft") {
        record.draft = field.text;
    } else if (key == "started") {
        record.started = upperCase(value);
    }
    return readMatchField(key, field, record);
}

} // namespace

Text missingLine(std::string_view key) {
    return phrase("Record", "The line \"%1:\" is missing.").with(key);
}

Result<RecordHeader> RecordHeader::read(NumberedLines lines) {
    RecordHeader header;
    for (const NumberedLine& line : lines) {
        const auto [key, value] = splitOnce(line.text, ':');
        if (value.empty())
            return line.notUnderstood();
        if (const auto [word, name] = splitOnce(key, ' ');
            lowerCase(word) == "tag" && !name.empty())
            header.tags_.push_back({std::string(name), std::string(value)});
        else if (!header.fields_
                      .try_emplace(lowerCase(key), NumberedLine{line.number, std::string(value)})
                      .second)
            return line.error(phrase("Record", "\"%1\" is given twice.").with(excerpt(key)));
    }
    if (!header.fields_.contains("game"))
        return missingLine("game");
    return header;
}

std::string_view RecordHeader::value(std::string_view key) const {
    const auto field = fields_.find(key);
    return field == fields_.end() ? std::string_view() : field->second.text;
}

Result<GameTree> RecordHeader::startTree(const GameList& games) const {
    const auto kind = findGame(games, lowerCase(value("game")));
    if (!kind)
        return fields_.at("game").error(kind.error());
    OptionValues options;
    for (const auto& [key, field] : fields_) {
        if (std::ranges::find(commonKeys, key) != commonKeys.end())
            continue;
        if (std::ranges::count((*kind)->options, key, &Option::key) == 0)
            return field.error(phrase("Record", "This game has no rule \"%1\". If the line only "
                                                "describes the game, start it with \"tag\".")
                                   .with(excerpt(key)));
        options[key] = lowerCase(field.text);
        if (const auto checked = completeOptions((*kind)->options, options); !checked)
            return field.error(checked.error());
    }
    auto tree = GameTree::start(**kind, options);
    if (!tree || value("setup").empty())
        return tree;
    tree = tree->withSetUp(value("setup"));
    return tree ? tree : fields_.at("setup").error(tree.error());
}

Result<Record> RecordHeader::startRecord(const GameList& games) const {
    auto tree = startTree(games);
    if (!tree)
        return tree.error();
    Record record{std::move(*tree)};
    record.tags = tags_;
    for (const auto& [key, field] : fields_)
        if (const Status read = readField(key, field, record); !read)
            return read.error();
    return record;
}

Status RecordHeader::checkResult(const GameTree& tree) const {
    const std::string_view score = scoreOf(tree.outcome());
    if (const auto stated = fields_.find("result");
        stated != fields_.end() && !stated->second.is(score))
        return stated->second.error(
            phrase("Record", "The result does not match the moves, which give %1.").with(score));
    if (const auto stated = fields_.find("reason");
        stated != fields_.end() && !stated->second.is(tree.endReason()))
        return stated->second.error(phrase("Record", "The reason \"%1\" does not match the moves.")
                                        .with(excerpt(stated->second.text)));
    return success;
}

} // namespace quadrille
