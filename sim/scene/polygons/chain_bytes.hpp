#pragma once

#include <vector>

#include "scene/baker/piece.hpp"
#include "scene/polygons/chain_fitter.hpp"

namespace tribeam {

// The tiles of a screen, row by row. Each has three pages of tables, and this is the corner that they start
// from.
std::vector<Point> tile_corners(const Screen& screen);

// Lists for firmware/lib/edges.s, each short enough not to waste the end of a bank.
std::vector<Piece> chain_lists(const std::vector<ChainFitter::Fitted>& chains, const Screen& screen);

// Its tables, by a head's first byte and by a link's two.
Bytes pen_table(const Screen& screen);
Bytes length_table();
Bytes slope_table();

}  // namespace tribeam
