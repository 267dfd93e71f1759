#include "core/lines/gomocup/commands.h"

#include "core/base/strings.h"

#include <iostream>

namespace quadrille::lines::gomocup {

void answerCommands(std::istream& in, std::ostream& out, Commands commands) {
    commands["ABOUT"] = [](std::string_view) {
        return std::string(R"(name="Quadrille", version=")" QUADRILLE_VERSION
                           R"(", author="The Quadrille developers", country="France")");
    };
    // Yixin-Board sends this before every command.
    commands["YXSTOP"] = [](std::string_view) { return std::string(); };
    for (std::string line; std::getline(in, line);) {
        const auto [word, argument] = splitOnce(trimmed(line), ' ');
        if (equalsIgnoringCase(word, "END"))
            break;
        if (word.empty())
            continue;
        if (const auto command = commands.find(upperCase(word)); command == commands.end())
            out << "UNKNOWN command \"" << excerpt(word) << "\"\n";
        else if (const Reply reply = command->second(argument); !reply)
            out << "ERROR " << reply.error().english() << '\n';
        else if (!reply->empty())
            out << *reply << '\n';
        out.flush();
    }
}

} // namespace quadrille::lines::gomocup
