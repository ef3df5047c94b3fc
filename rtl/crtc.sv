// The 6845 CRT controller, as any of the five types fitted to CPCs, with the chip's own pins.
//
// Its outputs change on a clock with char_en_i or with a write. Every write counts as that of OUT (C),r.
// crtc_core has the further pins with which a board tells the Z80's instructions apart.
module crtc (
  input  logic        clk_i,
  input  logic        rst_ni,
  input  logic [2:0]  type_i,
  input  logic        char_en_i,  // once a microsecond

  input  logic        cs_ni,
  input  logic        e_i,        // one clock for each access
  input  logic        rw_i,       // 1 reads
  input  logic        rs_i,       // 0 index or status, 1 register
  input  logic [7:0]  data_i,
  output logic [7:0]  data_o,

  output logic [13:0] ma_o,
  output logic [4:0]  ra_o,
  output logic [1:0]  de_o,       // {odd byte, even byte}
  output logic        hsync_o,
  output logic        vsync_o
);
  logic [4:0] unused_index, unused_ra;
  logic [1:0] unused_de;
  logic unused_hsync, unused_vsync, unused_dip;

  crtc_core u_core (
    .early_i(1'b0), .index_o(unused_index), .ra_now_o(unused_ra), .de_now_o(unused_de),
    .hsync_now_o(unused_hsync), .vsync_now_o(unused_vsync), .hsync_dips_o(unused_dip), .*
  );
endmodule
