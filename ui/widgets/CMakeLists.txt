quadrille_library(ui_widgets MOC HEADERS widgets
    SOURCES announcer.cpp choice_box.cpp choice_list.cpp graph.cpp keyboard_layout.cpp news_strip.cpp
        notice_bar.cpp notices.cpp option_field.cpp pointed_table.cpp portrait.cpp prompt_bar.cpp
        table_card.cpp trophy_art.cpp widgets.cpp
    USES quadrille_ui_text quadrille_ui_theme)
