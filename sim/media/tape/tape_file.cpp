#include "media/tape/tape_file.hpp"

#include "media/tape/cdt.hpp"
#include "media/tape/csw.hpp"
#include "media/tape/wav.hpp"

namespace tribeam {

bool is_tape(ByteView start_of_file) {
    return is_cdt(start_of_file) || is_csw(start_of_file) || is_wav(start_of_file);
}

std::shared_ptr<const Tape> decode_tape(const std::string& name, Bytes file, const Warn& warn) {
    if (!is_tape(file)) throw InputError{name, "not a tape: it starts like no CDT, TZX, CSW or WAV file"};
    auto tape = std::make_shared<Tape>();
    Recorder recorder{name};
    if (is_cdt(file)) {
        tape->format = "CDT";
        tape->blocks = play_cdt(name, file, recorder, warn);
    } else {
        tape->format = is_wav(file) ? "WAV" : "CSW";
        if (is_wav(file)) file = csw_of_wav(name, file, warn);
        play_csw(name, file, recorder);
    }
    tape->pulses = std::move(recorder).finish();
    if (tape->length().count() == 0) throw InputError{name, "nothing is recorded on this tape"};
    tape->file = std::move(file);
    return tape;
}

}  // namespace tribeam
