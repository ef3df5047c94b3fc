// The CRTC as a simulation of its own, which the simulator wires to the stand-in of crtc_core.sv beside it.
module crtc_harness (
  input  logic        clk_i,       // each edge is a clock
  input  logic        pins_clk_i,  // each edge takes pins_i
  input  logic [15:0] pins_i,
  input  logic        char_en_i,   // no register, since only flip-flops read it
  output logic [45:0] pins_o
);
  // This clock falls by itself, as in video_harness.
  logic clk, clk_level  /* verilator public_flat_rd */;
  assign clk = clk_i != clk_level;
  always_ff @(posedge clk) clk_level <= clk_i;

  logic [15:0] pins;
  always_ff @(edge pins_clk_i) pins <= pins_i;

  crtc_core u_crtc (
    .clk_i(clk), .rst_ni(1'b1), .char_en_i,
    .data_i(pins[7:0]), .type_i(pins[10:8]), .cs_ni(pins[11]), .e_i(pins[12]), .early_i(pins[13]), .rw_i(pins[14]),
    .rs_i(pins[15]),
    .data_o(pins_o[7:0]), .index_o(pins_o[12:8]), .ma_o(pins_o[26:13]), .ra_o(pins_o[31:27]), .de_o(pins_o[33:32]),
    .hsync_o(pins_o[34]), .vsync_o(pins_o[35]), .ra_now_o(pins_o[40:36]), .de_now_o(pins_o[42:41]),
    .hsync_now_o(pins_o[43]), .vsync_now_o(pins_o[44]), .hsync_dips_o(pins_o[45])
  );
endmodule
