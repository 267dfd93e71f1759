#pragma once

#include <QIcon>

namespace quadrille::desktop {

QIcon applicationIcon();

} // namespace quadrille::desktop
