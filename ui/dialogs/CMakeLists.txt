quadrille_library(ui_dialogs MOC HEADERS widgets
    SOURCES charset_dialog.cpp engines_dialog.cpp game_settings_form.cpp general_form.cpp
            help_dialog.cpp match_terms_field.cpp seat_fields.cpp settings_dialog.cpp
            statistics/history_model.cpp statistics/results_view.cpp statistics/statistics_dialog.cpp
    USES quadrille_statistics quadrille_ui_pages)
target_compile_definitions(quadrille_ui_dialogs PRIVATE QUADRILLE_VERSION="${PROJECT_VERSION}")
