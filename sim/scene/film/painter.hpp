#pragma once

#include <map>
#include <optional>

#include "scene/film/filler.hpp"
#include "scene/film/showings.hpp"

namespace tribeam {

// Writes the commands that erase and draw a scene's triangles.
class Painter {
public:
    // With `shares_lists`, it refers back to a list that it has written. All calls must then get the same
    // commands.
    Painter(const Scene& scene, const PlayerOptions& options, const Filler& filler, bool shares_lists);

    // For a page that may hold anything.
    void clear(FilmCommands& commands) const;
    // For a page that holds `old`, or that has just been cleared.
    void erase(const std::optional<Showing>& old, const Showing& showing, FilmCommands& commands) const;
    void draw(const std::optional<Showing>& old, const Showing& showing, FilmCommands& commands);

private:
    // Whole bytes, and rows.
    struct Box {
        int left = 0;
        int end = 0;
        int top = 0;
        int bottom = 0;
    };
    // Some of a frame's triangles, up to `end`, and where in the commands they are.
    struct Stored {
        int end = 0;
        std::optional<std::size_t> index{};  // none if they paint nothing
    };

    [[nodiscard]] bool adds_to(const std::optional<Showing>& old, const Showing& showing) const;
    [[nodiscard]] Box box_to_erase(const Showing& old, const Showing& showing) const;
    [[nodiscard]] Box whole_screen() const;
    void blank(Box box, FilmCommands& commands) const;
    // Returns the first triangle that it left.
    int store_list(int frame, int first, int end, FilmCommands& commands);

    const Scene& scene_;
    const PlayerOptions& options_;
    const Filler& filler_;
    bool shares_lists_;
    std::map<std::pair<int, int>, Stored> stored_;  // by frame and first triangle
};

}  // namespace tribeam
