// The pixel path: byte latches, shifter, pen decoding, inks and blanking.
//
// A character's bytes are latched as ticks 10 and 15 end, and shown from ticks 0 and 8 of the next
// microsecond; mode 2 loads its shifter one tick sooner. A new mode reaches the shifter at the next
// multiple of 4 ticks, and a new ink the output at tick 8.
//
// The Plus changes an ink at tick 4, and its mode 2 is not early. The pre-ASIC changes mode at tick 2 (9.3.4.5),
// and in mode 2 an ink at tick 7 (9.2.2).
module ga_pixels #(
  parameter int PixelsPerClock = 1
) (
  input  logic                        clk_i,
  input  logic                        rst_ni,
  input  logic [2:0]                  crtc_type_i,
  input  logic [3:0]                  tick_i,
  input  logic                        char_end_i,    // this clock covers tick 15
  input  logic                        write_pen_i,
  input  logic                        write_ink_i,
  input  logic [4:0]                  data_i,
  input  logic [1:0]                  mode_i,
  input  logic [PixelsPerClock-1:0]   mode_waits_i,  // the lanes in which it is not yet latched
  input  logic [1:0]                  de_i,
  input  logic [15:0]                 video_data_i,
  input  logic [PixelsPerClock-1:0]   blank_i,
  output logic [8*PixelsPerClock-1:0] rgb_o
);
  localparam logic [4:0] Border = 5'd16;

  logic plus, pre_asic;
  assign plus     = crtc_type_i == cpc_pkg::PlusAsic;
  assign pre_asic = crtc_type_i == cpc_pkg::PreAsic;

  logic [4:0] pen_q;
  logic [5:0] inks_q[17];
  logic [5:0] new_ink_q;
  logic ink_pending_q;

  // Each is {display enable, byte}.
  logic [8:0] even_q, odd_q, shifter_q;
  logic [1:0] mode_q;

  function automatic logic [4:0] pen_of(input logic [1:0] mode, input logic display, input logic [3:0] bits);
    pen_of = !display ? Border : {1'b0, bits & (mode == 2'd0 ? 4'b1111 : mode == 2'd2 ? 4'b0001 : 4'b0011)};
  endfunction

  // A byte's eight ticks, while neither the mode nor an ink changes.
  function automatic logic [63:0] steady_colours(input logic [1:0] mode, input logic [8:0] fetch);
    logic [7:0] b;
    b = fetch[7:0];
    casez ({fetch[8], mode})
      3'b0??:
        steady_colours = 64'(inks_q[Border]) * 64'h0101_0101_0101_0101;
      3'b101:
        steady_colours = {16'(inks_q[5'({b[0], b[4]})]), 16'(inks_q[5'({b[1], b[5]})]),
                          16'(inks_q[5'({b[2], b[6]})]), 16'(inks_q[5'({b[3], b[7]})])} * 64'h0101;
      3'b110:
        steady_colours = {8'(inks_q[5'(b[0])]), 8'(inks_q[5'(b[1])]), 8'(inks_q[5'(b[2])]), 8'(inks_q[5'(b[3])]),
                          8'(inks_q[5'(b[4])]), 8'(inks_q[5'(b[5])]), 8'(inks_q[5'(b[6])]), 8'(inks_q[5'(b[7])])};
      default:
        steady_colours = {32'(inks_q[pen_of(mode, 1'b1, {b[0], b[4], b[2], b[6]})]),
                          32'(inks_q[pen_of(mode, 1'b1, {b[1], b[5], b[3], b[7]})])} * 64'h0101_0101;
    endcase
  endfunction

  // A byte of ones for each tick that is not blanked.
  function automatic logic [63:0] unblanked(input logic [7:0] blank);
    for (int tick = 0; tick < 8; tick++) unblanked[8*tick+:8] = {8{!blank[tick]}};
  endfunction

  // The lanes are chained through variables of this block, not through _d signals: a simulator then works
  // them out once a clock instead of after every change of an input.
  always_ff @(posedge clk_i or negedge rst_ni) begin : lanes
    logic [3:0] tick;
    logic [1:0] mode;
    logic [8:0] even, shifter;
    logic [5:0] new_ink, colour;
    logic [4:0] pen;
    logic [63:0] first, second;
    logic early, pixel_starts, ink_pending, ink_landed;

    if (!rst_ni) begin
      pen_q         <= 5'd0;
      new_ink_q     <= 6'd0;
      ink_pending_q <= 1'b0;
      even_q        <= 9'd0;
      odd_q         <= 9'd0;
      shifter_q     <= 9'd0;
      mode_q        <= 2'd0;
      rgb_o         <= '0;
    end else if (PixelsPerClock == 16 && mode_i == mode_q && !write_ink_i) begin
      // What the lanes below come to in a whole microsecond without a change. It simulates far faster.
      even = {de_i[0], video_data_i[7:0]};
      if (&blank_i) begin
        first  = 64'd0;
        second = 64'd0;
      end else begin
        first  = steady_colours(mode_q, even_q);
        second = steady_colours(mode_q, odd_q);
        if (mode_q == 2'd2 && !plus) begin
          first  = {second[7:0], first[63:8]};
          second = {8'(inks_q[even[8] ? 5'(even[7]) : Border]), second[63:8]};
        end
        if (blank_i != '0) begin
          first  = first & unblanked(8'(blank_i));
          second = second & unblanked(8'(16'(blank_i) >> 8));
        end
      end
      rgb_o     <= (8 * PixelsPerClock)'({second, first});
      even_q    <= even;
      odd_q     <= {de_i[1], video_data_i[15:8]};
      shifter_q <= even;
      if (write_pen_i) pen_q <= data_i[4] ? Border : data_i;
    end else begin
      mode        = mode_q;
      even        = even_q;
      shifter     = shifter_q;
      new_ink     = new_ink_q;
      ink_pending = ink_pending_q || write_ink_i;
      ink_landed  = 1'b0;
      if (write_ink_i) new_ink = cpc_pkg::gun_levels(data_i);

      for (int lane = 0; lane < PixelsPerClock; lane++) begin
        tick = tick_i | 4'(lane);

        early        = mode == 2'd2 && !plus;
        pixel_starts = mode == 2'd2 || (mode == 2'd1 ? !tick[0] : tick[1:0] == 2'd0);
        if (tick == (early ? 4'd15 : 4'd0)) shifter = even;
        else if (tick == (early ? 4'd7 : 4'd8)) shifter = odd_q;
        else if (pixel_starts) shifter = {shifter[8], shifter[6:0], 1'b0};
        if (tick == 4'd10) even = {de_i[0], video_data_i[7:0]};

        // The shifter has just moved as the old mode would have it (9.3.4.3).
        if ((pre_asic ? tick == 4'd2 : tick[1:0] == 2'd0) && !mode_waits_i[lane]) mode = mode_i;
        if (tick == (plus ? 4'd4 : 4'd8) || (pre_asic && early && tick == 4'd7)) ink_landed = ink_pending;

        // Shifting left brings each pixel in turn into the leftmost one's bits.
        pen    = pen_of(mode, shifter[8], {shifter[1], shifter[5], shifter[3], shifter[7]});
        colour = ink_landed && pen == pen_q ? new_ink : inks_q[pen];
        rgb_o[8*lane+:8] <= blank_i[lane] ? 8'd0 : {2'd0, colour};
      end

      if (write_pen_i) pen_q <= data_i[4] ? Border : data_i;
      if (ink_landed) inks_q[pen_q] <= new_ink;
      if (char_end_i) odd_q <= {de_i[1], video_data_i[15:8]};
      new_ink_q     <= new_ink;
      ink_pending_q <= ink_pending && !ink_landed;
      even_q        <= even;
      shifter_q     <= shifter;
      mode_q        <= mode;
    end
  end
endmodule
