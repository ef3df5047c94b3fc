#pragma once

#include "scene/film/commands.hpp"
#include "scene/film/film.hpp"

namespace tribeam {

// What a part must know of the ones before and after it.
struct Neighbours {
    bool fades_in = false;
    int next_opening_fields = 0;  // how long the next takes to get its first frame ready
};

struct EncodedPart {
    FilmCommands commands;  // without the filler. The part ends by going to whatever follows them
    std::size_t loop_frames = 0;
    PartOutcome outcome{};
};

// Baking and polygons fit themselves to the room, by what `size_of` says.
EncodedPart encode_part(const Part& part, const Neighbours& neighbours, std::size_t room,
                        const std::function<std::size_t(const FilmCommands&)>& size_of);

// An estimate, for Neighbours.
int opening_fields(const Part& part);

}  // namespace tribeam
