// One of the CRTC's sync pins, tick by tick. The CRTC decides a level for each character, and the pin takes some
// ticks to follow. They are worked back from where the Compendium sees blanking (9.3.4.3, 14.4.4, 14.6, 16.2.1).
module sync_pin #(
  parameter int PixelsPerClock = 1
) (
  input  logic                      clk_i,
  input  logic                      rst_ni,
  input  logic [3:0]                tick_i,
  input  logic [3:0]                rise_tick_i,
  input  logic [3:0]                fall_tick_i,       // no later than the rise
  input  logic [3:0]                late_rise_tick_i,
  input  logic                      level_i,           // before any late write
  input  logic                      late_level_i,
  input  logic                      dips_i,            // it falls even if it is to rise again
  output logic [PixelsPerClock-1:0] pin_o
);
  localparam logic [3:0] LateFallTick = 4'd6;
  localparam logic [3:0] LaneMask = 4'(PixelsPerClock - 1);

  logic pin_q;

  // The lanes of this clock from a tick on, if it covers that tick.
  function automatic logic [PixelsPerClock-1:0] lanes_from(input logic [3:0] tick);
    lanes_from = (tick & ~LaneMask) == tick_i ? {PixelsPerClock{1'b1}} << (tick & LaneMask) : '0;
  endfunction

  always_comb begin
    pin_o = {PixelsPerClock{pin_q}};
    if (level_i != pin_q || late_level_i != pin_q || dips_i) begin
      if (!level_i || dips_i) pin_o = pin_o & ~lanes_from(fall_tick_i);
      if (level_i) pin_o = pin_o | lanes_from(rise_tick_i);
      pin_o = late_level_i ? pin_o | lanes_from(late_rise_tick_i) : pin_o & ~lanes_from(LateFallTick);
    end
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) pin_q <= 1'b0;
    else pin_q <= pin_o[PixelsPerClock-1];
  end
endmodule
