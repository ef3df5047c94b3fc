// What the simulator puts round video_core. The Z80's pins go through registers with a clock of their own, which
// it turns over only when they change. Otherwise all logic behind them would be worked out again at every edge.
module video_harness #(
  parameter int PixelsPerClock = 1,
  parameter int IsFast = 0,     // no reset, and a clock on each edge of clk_i
  parameter int OnlyType = -1   // 0 to 4 builds that CRTC alone
) (
  input  logic                        clk_i,
  input  logic                        rst_ni,

  input  logic                        pins_clk_i,
  input  logic [2:0]                  crtc_type_i,
  input  logic [PixelsPerClock-1:0]   iorq_i,
  input  logic                        m1_i,
  input  logic [7:0]                  address_i,  // A15-A8
  input  logic [7:0]                  data_i,

  output logic [PixelsPerClock-1:0]   phi_no,
  output logic [PixelsPerClock-1:0]   ready_o,
  output logic [PixelsPerClock-1:0]   cclk_o,
  output logic [7:0]                  data_o,
  output logic                        int_no,
  output logic [15:1]                 video_address_o,
  input  logic [15:0]                 video_data_i,
  output logic [13:0]                 ma_o,
  output logic [4:0]                  ra_o,
  output logic [1:0]                  de_o,
  output logic                        hsync_o,
  output logic                        vsync_o,
  output logic [8*PixelsPerClock-1:0] rgb_o,
  output logic [PixelsPerClock-1:0]   sync_no
);
  logic [2:0] crtc_type;
  logic [PixelsPerClock-1:0] iorq_n;
  logic m1_n, a15, a14, a13, a9, a8;
  logic [2:0] unused_address;
  logic [7:0] data;

  always_ff @(edge pins_clk_i) begin
    crtc_type <= crtc_type_i;
    iorq_n    <= ~iorq_i;
    m1_n      <= !m1_i;
    data      <= data_i;
    {a15, a14, a13, unused_address, a9, a8} <= address_i;
  end

  // A falling edge does nothing, and costs a simulator's whole scheduler. This clock falls by itself.
  logic clk, clk_level;
  assign clk = IsFast != 0 ? clk_i != clk_level : clk_i;
  always_ff @(posedge clk) clk_level <= clk_i;

  video_core #(.PixelsPerClock(PixelsPerClock)) u_video (
    .clk_i(clk), .rst_ni(rst_ni || IsFast != 0), .crtc_type_i(OnlyType >= 0 ? 3'(OnlyType) : crtc_type),
    .phi_no, .ready_o, .iorq_ni(iorq_n), .m1_ni(m1_n),
    .a15_i(a15), .a14_i(a14), .a13_i(a13), .a9_i(a9), .a8_i(a8), .data_i(data), .data_o, .int_no,
    .cclk_o, .video_address_o, .video_data_i,
    .ma_o, .ra_o, .de_o, .hsync_o, .vsync_o, .rgb_o, .sync_no
  );
endmodule
