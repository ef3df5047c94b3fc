// Counts the sixteen ticks of a microsecond, and makes the clocks and the wait pattern from them.
// Tick 0 is where CCLK falls. Bit n of a lane vector belongs to the clock's nth tick.
module sequencer #(
  parameter int PixelsPerClock = 1
) (
  input  logic                      clk_i,
  input  logic                      rst_ni,
  output logic [3:0]                tick_o,     // the first that this clock covers
  output logic [15:0]               covers_o,   // bit n: this clock covers tick n
  output logic [PixelsPerClock-1:0] phi_no,     // 4 MHz; the Z80's clock is its inverse
  output logic [PixelsPerClock-1:0] cclk_o,     // 1 MHz
  output logic [PixelsPerClock-1:0] ready_o     // the Z80's /WAIT
);
  localparam logic [15:0] PhiN = 16'b0011_0011_0011_0011;
  localparam logic [15:0] Cclk = 16'b1111_1000_0000_0000;
  localparam logic [15:0] Ready = 16'b0000_0000_0011_1110;
  localparam logic [3:0] LaneMask = 4'(PixelsPerClock - 1);

  logic [3:0] tick_q;

  // The mask lets tools see that the low bits are constant: at 16 pixels a clock, all of them.
  assign tick_o   = tick_q & ~LaneMask;
  assign covers_o = 16'((1 << PixelsPerClock) - 1) << tick_o;
  assign phi_no   = PixelsPerClock'(PhiN >> tick_o);
  assign cclk_o   = PixelsPerClock'(Cclk >> tick_o);
  assign ready_o  = PixelsPerClock'(Ready >> tick_o);

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) tick_q <= 4'd0;
    else tick_q <= tick_q + 4'(PixelsPerClock);
  end
endmodule
