#include "audio/speaker.hpp"

#include <SDL.h>
#include <fcntl.h>
#include <unistd.h>

namespace tribeam {
namespace {

// SDL wants a power of two. Given another number, version 2.26 overruns its own buffer.
constexpr int device_frames = 512;

// ALSA writes many lines to stderr when it finds no card.
class StderrSilence {
public:
    StderrSilence() {
        const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
        if (saved_ >= 0) dup2(nowhere, STDERR_FILENO);
        close(nowhere);
    }
    ~StderrSilence() {
        dup2(saved_, STDERR_FILENO);
        close(saved_);
    }
    StderrSilence(const StderrSilence&) = delete;
    StderrSilence& operator=(const StderrSilence&) = delete;

private:
    int saved_ = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0);
};

void feed_device(void* playback, Uint8* stream, int bytes) {
    static_cast<Playback*>(playback)->take(
        {reinterpret_cast<AudioFrame*>(stream), bytes / sizeof(AudioFrame)}, Playback::Clock::now());
}

}  // namespace

Speaker::Speaker() {
    const StderrSilence silence;
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    has_sdl_ = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    if (!has_sdl_) return;
    SDL_AudioSpec wanted{};
    wanted.freq = audio_frames_per_second;
    wanted.format = AUDIO_F32SYS;
    wanted.channels = 2;
    wanted.samples = device_frames;
    wanted.callback = feed_device;
    wanted.userdata = &playback_;
    // A device that wants larger pieces should ask for them whole, so that the delay can allow for them.
    SDL_AudioSpec obtained{};
    device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, &obtained, SDL_AUDIO_ALLOW_SAMPLES_CHANGE);
    if (is_there()) SDL_PauseAudioDevice(device_, 0);
}

Speaker::~Speaker() {
    if (is_there()) {
        // Closing the device would cut the sound off.
        hush();
        SDL_Delay(2 * 1000 * device_frames / audio_frames_per_second);
        SDL_CloseAudioDevice(device_);
    }
    if (has_sdl_) SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void Speaker::play(std::span<const StereoLevel> samples) {
    if (is_there()) playback_.play(samples, Playback::Clock::now());
}

}  // namespace tribeam
