quadrille_library(ui_challenges MOC HEADERS widgets
    SOURCES challenges_page.cpp course_page.cpp curriculum.cpp daily_panel.cpp day_calendar.cpp
        exercise_page.cpp puzzle_course.cpp series_course.cpp tile.cpp
    USES quadrille_training quadrille_ui_pages)
