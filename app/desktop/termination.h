#pragma once

#include <QObject>

#include <functional>

namespace quadrille::desktop {

/// Runs `quit` in the event loop when the system asks the program to end with a signal, as at a
/// shutdown. A second signal ends it at once. Windows closes the window instead.
void onTermination(QObject& context, std::function<void()> quit);

} // namespace quadrille::desktop
