# It uses no Qt, so that it can be entered in a tournament as one file.
add_executable(pbrain-quadrille main.cpp)
target_link_libraries(pbrain-quadrille PRIVATE quadrille_morpion)
target_link_options(pbrain-quadrille PRIVATE $<$<BOOL:${MINGW}>:-static>)
quadrille_program(pbrain-quadrille "Quadrille's engine for five in a row")
