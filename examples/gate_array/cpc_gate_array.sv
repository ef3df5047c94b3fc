// The video half of the CPC's 40010 Gate Array. It is written as a core for an FPGA would be.
//
// Numbers such as 16.2.3 are sections of Longshot's CRTC Compendium.
// A tick is 1/16 us, and tick 0 is the one in which CCLK falls.
//
// The chip's state moves on with CEN_16. Its output pins follow one clock later.
// Left out: the ROM enables and the RAM's strobes.
module cpc_gate_array (
  input  logic       CLK,          // 64 MHz, or any multiple of 16 from 32 up
  input  logic       CEN_16,       // high in the last clock of each tick
`ifdef VERILATOR
  input  logic       BENCH_CLK,    // lets a stand-alone test bench choose when the output pins move
`endif
  input  logic       RESET_N,

  // Z80
  input  logic       A15,
  input  logic       A14,
  input  logic       IORQ_N,
  input  logic       M1_N,
  output logic       PHI_N,
  output logic       READY,
  output logic       INT_N,

  // The Z80 and the RAM take turns on one data bus.
  input  logic [7:0] D,
  output logic       CPU_BUS_N,    // low while the board is to put the Z80's byte on D

  // CRTC
  output logic       CCLK,
  input  logic       HSYNC,
  input  logic       VSYNC,
  input  logic       DISPEN,

  // Monitor. A gun that is not driven is held at half brightness by the board's resistors.
  output logic       SYNC_N,
  output logic       RED,
  output logic       RED_OE_N,
  output logic       GREEN,
  output logic       GREEN_OE_N,
  output logic       BLUE,
  output logic       BLUE_OE_N
);
  // ---- The sequencer ----

  // It has no reset, so the Z80 has a clock while RESET_N is low.
  logic [3:0] tick;
  logic cpu_has_turn;

  always_ff @(posedge CLK) if (CEN_16) tick <= tick + 4'd1;

  assign cpu_has_turn = tick >= 4'd1 && tick <= 4'd5;  // 4.4.4
  assign CPU_BUS_N    = !(cpu_has_turn && !IORQ_N);

  // ---- The registers ----

  localparam logic [4:0] Border = 5'd16;

  // Only the mode has a reset.
  logic [4:0] selected_pen;
  logic [4:0] inks[17];
  logic [1:0] next_mode;

  // The Z80's byte is taken as its turn ends. 9.2.2: it acts from tick 8.
  logic [1:0] command;
  logic [4:0] operand;
  logic was_addressed, obeys, clears_interrupt;

  assign obeys            = was_addressed && tick == 4'd7;
  assign clears_interrupt = obeys && command == 2'b10 && operand[4];

  always_ff @(posedge CLK) begin
    if (CEN_16 && tick == 4'd5) begin
      // The chip does not look at /WR, so an IN writes too.
      was_addressed <= !IORQ_N && M1_N && !A15 && A14;
      command       <= D[7:6];
      operand       <= D[4:0];
    end
    if (CEN_16 && obeys) begin
      case (command)
        2'b00:   selected_pen <= operand[4] ? Border : operand;
        2'b01:   inks[selected_pen] <= operand;
        2'b10:   next_mode <= operand[1:0];
        default: ;  // the RAM configuration, which another chip holds
      endcase
    end
    if (!RESET_N) next_mode <= 2'd0;
  end

  // ---- The monitor's sync ----

  localparam logic [4:0] BlankLines = 5'd26;

  logic hsync_before, vsync_before;  // a tick ago
  logic [2:0] characters;            // that have ended in this HSYNC, up to 6
  logic [4:0] lines, lines_before;   // ends of HSYNC since VSYNC rose, up to BlankLines
  logic hsync_ends, h_pulse_is_due, h_pulse, v_pulse, blank;

  assign hsync_ends = hsync_before && !HSYNC;

  always_comb begin
    if (VSYNC && !vsync_before) lines = 5'd0;
    else if (hsync_ends && lines_before != BlankLines) lines = lines_before + 5'd1;
    else lines = lines_before;
  end

  // 16.2.3: the pulses run from 2 to 6 characters into HSYNC, and from 2 to 6 lines into VSYNC.
  assign h_pulse_is_due = characters >= 3'd2 && characters < 3'd6;
  assign h_pulse        = h_pulse_is_due && HSYNC;  // 14.3: a short HSYNC cuts it short
  assign v_pulse        = lines >= 5'd2 && lines < 5'd6;
  assign blank          = HSYNC || hsync_before || lines != BlankLines;  // 14.3, 16.2.1

  always_ff @(posedge CLK) begin
    if (CEN_16) begin
      hsync_before <= HSYNC;
      vsync_before <= VSYNC;
      lines_before <= lines;
      if (!HSYNC) characters <= 3'd0;
      else if (tick == 4'd15 && characters != 3'd6) characters <= characters + 3'd1;
    end
  end

  // ---- The interrupt ----

  logic [5:0] r52;  // lines since the last interrupt
  logic requests, resynchronises, acknowledged;

  // 27.3.2: the second line of VSYNC restarts the count.
  assign resynchronises = lines_before == 5'd1;
  // An HSYNC that ends in ticks 0 to 3 is counted before an acknowledge in the same microsecond.
  assign acknowledged = !IORQ_N && !M1_N && tick >= 4'd4;

  always_ff @(posedge CLK) begin
    if (CEN_16) begin
      if (hsync_ends) begin
        // 27.3.1, 27.3.2: a restart interrupts too, unless the last interrupt was under 32 lines ago.
        if (resynchronises ? r52 >= 6'd31 : r52 == 6'd51) requests <= 1'b1;
        r52 <= resynchronises || r52 == 6'd51 ? 6'd0 : r52 + 6'd1;
      end
      if (acknowledged) begin
        requests <= 1'b0;
        r52[5]   <= 1'b0;  // 27.2: this keeps the next one at least 20 lines away
      end
    end
    if ((CEN_16 && clears_interrupt) || !RESET_N) begin
      requests <= 1'b0;
      r52      <= 6'd0;
    end
  end

  // ---- The pixels ----

  logic [1:0] mode;
  logic mode_is_due;
  logic [7:0] fetched, shifter;
  logic fetched_is_shown, shifter_is_shown;
  logic byte_ends, pixel_ends;
  logic [4:0] pen;

  // 9.1: mode 2 shows each byte a tick sooner than the others do.
  assign byte_ends  = tick[2:0] == (mode == 2'd2 ? 3'd6 : 3'd7);
  assign pixel_ends = mode == 2'd2 || (mode == 2'd1 ? tick[0] : tick[1:0] == 2'd3);

  always_ff @(posedge CLK) begin
    if (CEN_16) begin
      if (tick == 4'd10 || tick == 4'd15) {fetched_is_shown, fetched} <= {DISPEN, D};

      if (byte_ends) {shifter_is_shown, shifter} <= {fetched_is_shown, fetched};
      else if (pixel_ends) shifter <= shifter << 1;

      // 9.3.1, 9.3.4: a new mode waits for the horizontal pulse to end, and then for the next multiple of 4 ticks.
      if (h_pulse_is_due) mode_is_due <= 1'b1;
      if (mode_is_due && !h_pulse && tick[1:0] == 2'd3) begin
        mode        <= next_mode;
        mode_is_due <= 1'b0;
      end
    end
  end

  // Shifting left brings each pixel in turn into the leftmost one's bits.
  always_comb begin
    if (!shifter_is_shown) pen = Border;
    else if (mode == 2'd0) pen = {1'b0, shifter[1], shifter[5], shifter[3], shifter[7]};
    else if (mode == 2'd2) pen = {4'd0, shifter[7]};
    else pen = {3'd0, shifter[3], shifter[7]};
  end

  // Each hardware colour has a digit for red, one for green and one for blue: 0 off, 1 half, 2 full.
  localparam logic [8:0] Palette[32] = '{
    9'o111, 9'o111, 9'o021, 9'o221, 9'o001, 9'o201, 9'o011, 9'o211,
    9'o201, 9'o221, 9'o220, 9'o222, 9'o200, 9'o202, 9'o210, 9'o212,
    9'o001, 9'o021, 9'o020, 9'o022, 9'o000, 9'o002, 9'o010, 9'o012,
    9'o101, 9'o121, 9'o120, 9'o122, 9'o100, 9'o102, 9'o110, 9'o112
  };

  logic [2:0] red_level, green_level, blue_level;
  assign {red_level, green_level, blue_level} = blank ? 9'o000 : Palette[inks[pen]];

  // ---- The output pins ----

`ifdef VERILATOR
  wire pin_clk = BENCH_CLK;
`else
  wire pin_clk = CLK;
`endif

  always_ff @(posedge pin_clk) begin
    PHI_N  <= !tick[1];
    READY  <= cpu_has_turn;
    CCLK   <= tick >= 4'd11;
    INT_N  <= !requests;
    SYNC_N <= h_pulse == v_pulse;
    {RED, RED_OE_N}     <= {red_level == 3'd2, red_level == 3'd1};
    {GREEN, GREEN_OE_N} <= {green_level == 3'd2, green_level == 3'd1};
    {BLUE, BLUE_OE_N}   <= {blue_level == 3'd2, blue_level == 3'd1};
  end
endmodule
