quadrille_library(ui_pente MOC HEADERS widgets
    SOURCES module.cpp pente_scene.cpp study/course.cpp
            study/exercise_page.cpp study/pattern_editor.cpp study/study_page.cpp
            study/teach_page.cpp
    USES quadrille_ui_lines quadrille_pente)
