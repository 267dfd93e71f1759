#include "core/import/rif_reader.h"

#include "core/formats/foreign/opening_rules.h"
#include "core/formats/foreign/variant_chooser.h"
#include "core/formats/numbered_line.h"

#include <QBuffer>
#include <QXmlStreamReader>

namespace quadrille::rif {
namespace {

class DatabaseReader {
public:
    explicit DatabaseReader(const QByteArray& text) {
        buffer_.setData(text);
        buffer_.open(QIODevice::ReadOnly);
        // The declaration may name the charset that the text had before it was decoded.
        const QByteArray start = text.left(200);
        buffer_.seek(start.contains("<?xml") ? start.indexOf("?>") + 2 : 0);
        xml_.setDevice(&buffer_);
    }

    bool opensDatabase() { return xml_.readNextStartElement() && xml_.name() == u"database"; }
    double shareDone() const {
        return static_cast<double>(buffer_.pos()) / static_cast<double>(buffer_.size());
    }
    std::optional<Text> fault() const {
        if (!xml_.hasError())
            return std::nullopt;
        return atLine(line(),
                      xml_.error() == QXmlStreamReader::PrematureEndOfDocumentError
                          ? phrase("Records", "The file is cut short.")
                          : phrase("Records", "The XML is damaged, so the rest is not read."));
    }

    /// Nothing at the end, or after a fault.
    std::optional<Transcript> nextGame() {
        while (!xml_.atEnd()) {
            if (xml_.readNext() != QXmlStreamReader::StartElement)
                continue;
            attributes_ = xml_.attributes();
            if (xml_.name() == u"game") {
                Transcript game = readGame();
                return xml_.hasError() ? std::nullopt : std::optional(std::move(game));
            }
            if (xml_.name() == u"player")
                players_[value("id")] = trimmed(value("name") + ' ' + value("surname"));
            else if (xml_.name() == u"tournament")
                tournaments_[value("id")] = {value("name"), value(hasStart() ? "start" : "year")};
            else if (xml_.name() == u"rule")
                rules_[value("id")] =
                    value("category") == "1" && gameOfOpeningRule(value("name")).empty()
                        ? "Renju"
                        : value("name");
        }
        return std::nullopt;
    }

private:
    struct Tournament {
        std::string name;
        std::string date;
    };

    int line() const { return static_cast<int>(xml_.lineNumber()); }
    std::string value(const char* name) const {
        return attributes_.value(QLatin1String(name)).trimmed().toString().toStdString();
    }
    bool hasStart() const { return !value("start").empty() && !value("start").starts_with('0'); }

    Transcript readGame() {
        Transcript game;
        const auto set = [&](std::string_view tag, std::string text) {
            game.setTag(tag, {std::move(text), line()});
        };
        const std::string& rule = rules_[value("rule")];
        set("Game", std::string(gomokuFamily));
        set("Rules", rule.empty() ? "Renju" : rule);
        if (rule.empty() && !value("rule").empty())
            game.fail(line(), phrase("Records", "The rule number %1 is not listed above it.")
                                  .with(excerpt(value("rule"))));
        set("Player 1 Name", players_[value("black")]);
        set("Player 2 Name", players_[value("white")]);
        set("Event", tournaments_[value("tournament")].name);
        set("Date", tournaments_[value("tournament")].date);
        set("Round", value("round"));
        set(swapsTag, value("swap"));
        set(offersTag, upperCase(value("alt")));
        static const std::map<std::string, std::string> results{
            {"1", "1-0"}, {"0.5", "1/2-1/2"}, {"0", "0-1"}};
        const auto result = results.find(value("bresult"));
        set("Result", result == results.end() ? value("bresult") : result->second);

        while (xml_.readNextStartElement()) {
            const bool holdsMoves = xml_.name() == u"move";
            const std::string text =
                xml_.readElementText(QXmlStreamReader::IncludeChildElements).toStdString();
            if (!holdsMoves)
                game.addComment(0, text, "\n");
            else
                for (const std::string_view move : words(text))
                    game.addMove(game.last, move, line());
        }
        return game;
    }

    QBuffer buffer_;
    QXmlStreamReader xml_;
    /// Of the element that was opened last.
    QXmlStreamAttributes attributes_;
    std::map<std::string, std::string> rules_;
    std::map<std::string, std::string> players_;
    std::map<std::string, Tournament> tournaments_;
};

} // namespace

bool isDatabase(const QByteArray& text) {
    return trimmed({text.constData(), static_cast<std::size_t>(text.size())}).starts_with('<') &&
           DatabaseReader(text).opensDatabase();
}

void findGames(const QByteArray& text, const FindRequest& request, const GameVisitor& visit) {
    DatabaseReader reader(text);
    VariantChooser chooser(request.games, {});
    int percent = 0;
    while (auto game = reader.nextGame()) {
        if (request.stop.stop_requested() || !visit(chooser.prepare(std::move(*game))))
            return;
        if (const auto done = static_cast<int>(100 * reader.shareDone());
            std::exchange(percent, done) != done)
            request.report(reader.shareDone());
    }
    if (const auto fault = reader.fault())
        visit({[fault] { return ReadResult{{}, fault}; }});
}

} // namespace quadrille::rif
