quadrille_library(ui_analysis MOC HEADERS widgets
    SOURCES analyses_page.cpp analysis_page.cpp analysis_panel.cpp analysis_prompts.cpp
        engine_panel.cpp explorer_filter.cpp explorer_panel.cpp filter_form.cpp games_model.cpp
        library_page.cpp notes_panel.cpp play_on.cpp players_strip.cpp proof_panel.cpp
        rating_band.cpp repertoire_course.cpp repertoire_panel.cpp review_panel.cpp
        step_controls.cpp variation_view.cpp
    USES quadrille_library quadrille_ui_challenges)
