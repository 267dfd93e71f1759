#include "core/net/protocol/plain_text.h"

namespace quadrille::net {

QString plainText(const QString& words, int longest) {
    QString text = words.left(longest).simplified();
    // The second kind could turn the words round them back to front.
    text.removeIf([](QChar sign) {
        return sign.category() == QChar::Other_Control ||
               (sign.category() == QChar::Other_Format && sign != u'\u200d');
    });
    return text;
}

} // namespace quadrille::net
