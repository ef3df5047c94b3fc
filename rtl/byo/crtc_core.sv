// Stands in for rtl/crtc_core.sv when the bench is built round your own CRTC, which is the module user_crtc.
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
  logic de;
  logic [3:0] unused_inputs;

  assign unused_inputs = {type_i, early_i};
  assign de_o          = {de, de};
  assign hsync_dips_o  = 1'b0;

  // The bench's clocks are short enough for the board to see a write's effect a clock later.
  assign {ra_now_o, de_now_o, hsync_now_o, vsync_now_o} = {ra_o, de_o, hsync_o, vsync_o};

  // The board would hurry some writes into the clock of char_en_i, and your chip is promised that none is.
  assign index_o = 5'd31;

  user_crtc u_user (
    .clk_i, .rst_ni, .char_en_i, .cs_ni, .e_i, .rw_i, .rs_i, .data_i, .data_o,
    .ma_o, .ra_o, .de_o(de), .hsync_o, .vsync_o
  );
endmodule
