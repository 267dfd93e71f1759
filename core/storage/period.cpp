#include "core/storage/period.h"

namespace quadrille {

Period Period::parse(const QString& text) {
    const QStringList parts = text.section('T', 0, 0).split('-');
    const QDate first(parts[0].toInt(), parts.value(1, "1").toInt(), parts.value(2, "1").toInt());
    if (parts[0].size() != 4 || parts.size() > 3)
        return {};
    return {first,
            parts.size() == 3 ? first : first.addMonths(parts.size() == 1 ? 12 : 1).addDays(-1)};
}

} // namespace quadrille
