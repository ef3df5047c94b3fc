// The blocks of a CDT that make a signal.

#include <array>
#include <bit>

#include "media/tape/cdt_blocks.hpp"
#include "media/tape/csw.hpp"

namespace tribeam {
namespace {

// The first bits of some bytes, most significant first.
struct Bits {
    ByteView bytes;
    std::size_t count;

    bool operator[](std::size_t n) const { return (bytes[n / 8] << n % 8 & 0x80) != 0; }
};

// A letter of a generalized block's alphabet.
struct Symbol {
    enum Start : std::uint8_t { with_edge, without_edge, low, high };

    Start start;
    std::vector<SpectrumStates> pulses;
};

class SignalBlock {
public:
    SignalBlock(ByteReader body, Recorder& recorder) : body_{std::move(body)}, recorder_{recorder} {}

    // With the timings of the Spectrum's ROM. The first byte tells a header, whose pilot is longer.
    void standard_data() {
        const auto gap = milliseconds();
        const ByteView data = body_.take(number(2), "the data");
        tone(SpectrumStates{2168}, !data.empty() && data[0] < 0x80 ? 8063 : 3223);
        recorder_.pulse(SpectrumStates{667});
        recorder_.pulse(SpectrumStates{735});
        play({data, 8 * data.size()}, {SpectrumStates{855}, SpectrumStates{1710}});
        recorder_.pause(gap);
    }

    void turbo_data() {
        const SpectrumStates pilot = states();
        const std::array sync{states(), states()};
        const std::array bit_pulses{states(), states()};
        tone(pilot, number(2));
        for (const SpectrumStates length : sync) recorder_.pulse(length);
        data_and_pause(bit_pulses);
    }

    void pure_tone() {
        const SpectrumStates length = states();
        tone(length, number(2));
    }

    void pulse_sequence() {
        for (std::size_t left = number(1); left > 0; --left) recorder_.pulse(states());
    }

    void pure_data() { data_and_pause({states(), states()}); }

    void direct_recording() {
        const SpectrumStates sample = states();
        const auto gap = milliseconds();
        const Bits samples = bits(number(1));
        for (std::size_t n = 0; n < samples.count; ++n) {
            if (n > 0 && samples[n] != samples[n - 1]) recorder_.count_steps(1);
            recorder_.set_level(samples[n]);
            recorder_.hold(sample);
        }
        recorder_.pause(gap);
    }

    void csw_recording() {
        skip_length();
        const auto gap = milliseconds();
        const std::size_t rate = number(3);
        const std::size_t compression = number(1);
        number(4);  // of the pulses
        play_csw_data(body_, rate, compression, recorder_);
        recorder_.pause(gap);
    }

    void generalized_data() {
        skip_length();
        const auto gap = milliseconds();
        const Stream pilot = stream();
        const Stream data = stream();

        const std::vector<Symbol> pilot_symbols = alphabet(pilot);
        for (std::size_t n = 0; n < pilot.symbols; ++n) {
            const std::size_t symbol = number(1);
            for (std::size_t left = number(2); left > 0; --left) play(pilot_symbols, symbol);
        }

        const std::vector<Symbol> data_symbols = alphabet(data);
        const std::size_t width = std::bit_width(data.alphabet_size - 1);
        const std::size_t count = width * data.symbols;
        const Bits packed{body_.take((count + 7) / 8, "the data stream"), count};
        for (std::size_t n = 0; n < data.symbols; ++n) {
            std::size_t symbol = 0;
            for (std::size_t bit = 0; bit < width; ++bit) symbol = 2 * symbol + packed[n * width + bit];
            play(data_symbols, symbol);
        }
        recorder_.pause(gap);
    }

    // On a CPC a pause of 0 does not stop the tape.
    void pause() { recorder_.pause(milliseconds()); }

    void signal_level() {
        skip_length();
        recorder_.set_level(number(1) != 0);
    }

private:
    // The pilot or the data of a generalized block.
    struct Stream {
        std::size_t symbols;
        std::size_t pulses_per_symbol;
        std::size_t alphabet_size;
    };

    std::size_t number(std::size_t size) { return body_.number(size, "a field of the block"); }
    void skip_length() { number(4); }
    SpectrumStates states() { return SpectrumStates{number(2)}; }
    std::chrono::milliseconds milliseconds() { return std::chrono::milliseconds{number(2)}; }

    Bits bits(std::size_t used_in_last_byte) {
        if (used_in_last_byte > 8) {
            throw body_.error(fmt::format("the block uses {} bits of its last byte", used_in_last_byte));
        }
        const ByteView bytes = body_.take(number(3), "the data");
        return {bytes, bytes.empty() ? 0 : 8 * (bytes.size() - 1) + used_in_last_byte};
    }

    Stream stream() {
        Stream stream{number(4), number(1), number(1)};
        if (stream.alphabet_size == 0) stream.alphabet_size = 256;
        return stream;
    }

    std::vector<Symbol> alphabet(const Stream& stream) {
        std::vector<Symbol> symbols(stream.symbols > 0 ? stream.alphabet_size : 0);
        for (auto& [start, pulses] : symbols) {
            start = static_cast<Symbol::Start>(number(1) & 3);
            pulses.resize(stream.pulses_per_symbol);
            for (SpectrumStates& length : pulses) length = states();
            pulses.erase(std::ranges::find(pulses, SpectrumStates{}), pulses.end());
        }
        return symbols;
    }

    void tone(SpectrumStates length, std::size_t pulses) {
        for (; pulses > 0; --pulses) recorder_.pulse(length);
    }

    void data_and_pause(const std::array<SpectrumStates, 2>& bit_pulses) {
        const std::size_t used_in_last_byte = number(1);
        const auto gap = milliseconds();
        play(bits(used_in_last_byte), bit_pulses);
        recorder_.pause(gap);
    }

    void play(const Bits& data, const std::array<SpectrumStates, 2>& bit_pulses) {
        for (std::size_t n = 0; n < data.count; ++n) tone(bit_pulses[data[n]], 2);
    }

    void play(const std::vector<Symbol>& symbols, std::size_t index) {
        if (index >= symbols.size()) {
            throw body_.error(fmt::format("symbol {} is not in an alphabet of {}", index, symbols.size()));
        }
        const auto& [start, pulses] = symbols[index];
        if (pulses.empty()) return recorder_.count_steps(1);
        if (start == Symbol::without_edge) recorder_.turn_over();
        if (start == Symbol::low || start == Symbol::high) recorder_.set_level(start == Symbol::high);
        for (const SpectrumStates length : pulses) recorder_.pulse(length);
    }

    ByteReader body_;
    Recorder& recorder_;
};

}  // namespace

void play_cdt_signal(CdtId id, ByteReader body, Recorder& recorder) {
    SignalBlock block{std::move(body), recorder};
    switch (id) {
    case CdtId::standard_data: return block.standard_data();
    case CdtId::turbo_data: return block.turbo_data();
    case CdtId::pure_tone: return block.pure_tone();
    case CdtId::pulse_sequence: return block.pulse_sequence();
    case CdtId::pure_data: return block.pure_data();
    case CdtId::direct_recording: return block.direct_recording();
    case CdtId::csw_recording: return block.csw_recording();
    case CdtId::generalized_data: return block.generalized_data();
    case CdtId::pause: return block.pause();
    case CdtId::signal_level: return block.signal_level();
    default: return;
    }
}

}  // namespace tribeam
