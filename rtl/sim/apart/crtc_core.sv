// Stands in for the CRTC inside video_harness, while crtc_harness simulates the real one apart.
// The simulator carries the pins across, in the order that crtc_harness gives them.
module crtc_core (
  input  logic        clk_i,
  input  logic        rst_ni,
  input  logic [2:0]  type_i,
  input  logic        char_en_i,
  input  logic        cs_ni,
  input  logic        e_i,
  input  logic        early_i,
  input  logic        rw_i,
  input  logic        rs_i,
  input  logic [7:0]  data_i,
  output logic [7:0]  data_o,
  output logic [4:0]  index_o,
  output logic [13:0] ma_o,
  output logic [4:0]  ra_o,
  output logic [1:0]  de_o,
  output logic        hsync_o,
  output logic        vsync_o,
  output logic [4:0]  ra_now_o,
  output logic [1:0]  de_now_o,
  output logic        hsync_now_o,
  output logic        vsync_now_o,
  output logic        hsync_dips_o
);
  logic [16:0] inputs  /* verilator public_flat_rd */;
  logic [45:0] outputs  /* verilator public_flat_rw */;

  logic [1:0] unused_clocks;
  assign unused_clocks = {clk_i, rst_ni};

  assign inputs = {char_en_i, rs_i, rw_i, early_i, e_i, cs_ni, type_i, data_i};

  always_ff @(edge video_harness.pins_clk_i) begin
    {hsync_dips_o, vsync_now_o, hsync_now_o, de_now_o, ra_now_o, vsync_o, hsync_o, de_o, ra_o, ma_o, index_o,
     data_o} <= outputs;
  end
endmodule
