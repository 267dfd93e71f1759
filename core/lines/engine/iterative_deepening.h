#pragma once

#include "core/lines/engine/alpha_beta.h"
#include "core/lines/engine/search.h"

namespace quadrille::lines::engine {

/// One thread's search. It deepens until its limits are reached or the result is settled.
SearchResult deepen(const State& state, const SearchContext& context, const SearchRequest& request);

} // namespace quadrille::lines::engine
