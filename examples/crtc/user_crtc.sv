// An adapter: the ports that tribeam expects, round a CRTC that names its pins in its own way.
module user_crtc (
  input  logic        clk_i,
  input  logic        rst_ni,
  input  logic        char_en_i,  // one clock a microsecond; the outputs change with it, or with a write
  input  logic        cs_ni,
  input  logic        e_i,        // one clock an access, never with char_en_i
  input  logic        rw_i,       // 1 reads
  input  logic        rs_i,
  input  logic [7:0]  data_i,
  output logic [7:0]  data_o,     // at once, without e_i; &FF unless it is being read
  output logic [13:0] ma_o,
  output logic [4:0]  ra_o,
  output logic        de_o,
  output logic        hsync_o,
  output logic        vsync_o
);
  um6845r u_chip (
    .CLOCK(clk_i), .CLKEN(char_en_i), .nRESET(rst_ni), .ENABLE(e_i), .nCS(cs_ni), .R_nW(rw_i), .RS(rs_i),
    .DI(data_i), .DO(data_o), .VSYNC(vsync_o), .HSYNC(hsync_o), .DE(de_o), .MA(ma_o), .RA(ra_o)
  );
endmodule
