// Stands in for rtl/crtc.sv when the bench is built round your own CRTC, which is the module user_crtc.
module crtc (
  input  logic        clk_i,
  input  logic        rst_ni,
  input  logic [2:0]  type_i,
  input  logic        char_en_i,
  input  logic        cs_ni,
  input  logic        e_i,
  input  logic        rw_i,
  input  logic        rs_i,
  input  logic [7:0]  data_i,
  output logic [7:0]  data_o,
  output logic [13:0] ma_o,
  output logic [4:0]  ra_o,
  output logic [1:0]  de_o,
  output logic        hsync_o,
  output logic        vsync_o
);
  logic de;
  logic [2:0] unused_type;

  assign unused_type = type_i;
  assign de_o        = {de, de};

  user_crtc u_user (
    .clk_i, .rst_ni, .char_en_i, .cs_ni, .e_i, .rw_i, .rs_i, .data_i, .data_o,
    .ma_o, .ra_o, .de_o(de), .hsync_o, .vsync_o
  );
endmodule
