#include "ui/naval/crew.h"

namespace quadrille::ui {

Portraits navalPortraits() {
    using Hair = Portrait::Hair;
    using Hat = Portrait::Hat;
    using Beard = Portrait::Beard;
    using enum Portrait::Skin;
    return {
        {"deckhand",
         {0xcdebc5, 0x3c7fb8, Light, Hair::Tuft, 0xc9702e, Hat::None, Beard::None, false, 1}},
        {"tourist",
         {0xb4dde6, 0xe8765a, Light, Hair::Long, 0x8a5a33, Hat::SunHat, Beard::None, true, 0.9}},
        {"sailor",
         {0x9fd0e0, 0x1b3a5c, Brown, Hair::Short, 0x2b2220, Hat::SailorCap, Beard::None, false,
          0.8}},
        {"bosun",
         {0x86bdd6, 0xd98a2b, Tan, Hair::Short, 0x6b4428, Hat::Beanie, Beard::Moustache, false,
          0.4}},
        {"rover", {0x74acd0, 0xfcf8ee, Dark, Hair::Long, 0x211a19, Hat::Bandana}},
        {"sea-wolf",
         {0x6398c4, 0x34495a, Light, Hair::Short, 0xc9c5bd, Hat::Beanie, Beard::Full, false, 0.2}},
        {"captain",
         {0x4f80b5, 0x1b3a5c, Tan, Hair::Long, 0x5a3622, Hat::PeakedCap, Beard::None, false, 0.3}},
        {"admiral",
         {0xb9a0d6, 0x1b3a5c, Brown, Hair::Short, 0xf1eee8, Hat::Bicorne, Beard::Full, false, 0.1}},
    };
}

Voices navalVoices() {
    return {
        {"deckhand",
         {phrase("Remarks", "I won? Me? Wait till I tell the cook!"),
          phrase("Remarks", "That was fun! Back to my mop."),
          phrase("Remarks", "Oops! Was that me?"),
          phrase("Remarks", "Wow! Will you show me how?")}},
        {"tourist",
         {phrase("Remarks", "What a holiday! One more before lunch?"),
          phrase("Remarks", "Bravo! You are going on my postcards."),
          phrase("Remarks", "Oh! And I had my eyes on the view."),
          phrase("Remarks", "What a splash! I must take a photo.")}},
        {"sailor",
         {phrase("Remarks", "A fair fight, shipmate. Another?"),
          phrase("Remarks", "Well sailed! I would serve on your ship."),
          phrase("Remarks", "Heave ho, there goes one!"),
          phrase("Remarks", "All hands to the boats!")}},
        {"bosun",
         {phrase("Remarks", "All shipshape. You made my crew sweat."),
          phrase("Remarks", "Tidy work. I could not fault it."),
          phrase("Remarks", "By the book, as always."),
          phrase("Remarks", "And I had just had that deck scrubbed!")}},
        {"rover",
         {phrase("Remarks", "Till the next tide, friend!"),
          phrase("Remarks", "The treasure is yours. You have earned it!"),
          phrase("Remarks", "I know every cove of this sea."),
          phrase("Remarks", "Ha! I like your nerve.")}},
        {"sea-wolf",
         {phrase("Remarks", "Forty years at sea, and you still had me worried."),
          phrase("Remarks", "I will tell of this one in every port."),
          phrase("Remarks", "I smelt that one on the wind."),
          phrase("Remarks", "Hm. There is salt in your veins.")}},
        {"captain",
         {phrase("Remarks", "A close engagement. My compliments to your crew."),
          phrase("Remarks", "I strike my colours, and salute you."),
          phrase("Remarks", "Just where the chart said."),
          phrase("Remarks", "Fine gunnery. It goes in the log.")}},
        {"admiral",
         {phrase("Remarks", "An honour. I shall remember your tactics."),
          phrase("Remarks", "My hat is yours. The fleet has a new admiral."),
          phrase("Remarks", "I would have hidden it there too."),
          phrase("Remarks", "Admirable, if I may say so.")}},
    };
}

} // namespace quadrille::ui
