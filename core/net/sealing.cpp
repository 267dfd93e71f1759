#include "core/net/sealing.h"

#include "core/base/strings.h"

#include <QCryptographicHash>
#include <QRandomGenerator>

namespace quadrille::net {

QString randomKey() {
    std::array<quint32, 8> words{};
    QRandomGenerator::system()->generate(words.begin(), words.end());
    return QByteArray(reinterpret_cast<const char*>(words.data()), sizeof words).toHex();
}

bool isKey(const QString& text) {
    return text.size() == 64 && QByteArray::fromHex(text.toLatin1()).toHex() == text.toLatin1();
}

QString sealOf(Side side, const QString& salt, const std::string& move) {
    const QByteArray text = (side == Side::First ? "first " : "second ") + salt.toUtf8() + ' ' +
                            QByteArray::fromStdString(move);
    return QCryptographicHash::hash(text, QCryptographicHash::Sha256).toHex();
}

Result<Match> unsealed(const Match& match, Side side, const std::string& move) {
    if (lowerCase(trimmed(move)) == sealedMove)
        return phrase("Network", "The fleet was not shown.");
    Match open = *Match::start(match.kind(), match.options());
    for (const Match::Step& step : match.steps()) {
        const auto [question, answer] = splitOnce(step.move, '=');
        const Status played = step.isDeclaration()
                                  ? open.resign(step.side)
                                  : open.play(step.move == sealedMove ? move : question);
        if (!played)
            return played.error();
        if (!answer.empty() && open.position().answerBy(side) != answer)
            return phrase("Network", "The answer to the shot at %1 was false.").with(question);
    }
    return open;
}

} // namespace quadrille::net
