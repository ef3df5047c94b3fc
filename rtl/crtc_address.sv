// MA and RA, the saved row address MA', and the three ways in which the types load R12/R13.
module crtc_address (
  input  logic        clk_i,
  input  logic        rst_ni,
  input  logic [2:0]  type_i,
  input  logic        char_en_i,
  input  logic [13:0] start_address_i,
  input  logic [3:0]  half_row_i,       // R9 / 2
  input  logic        interlaced_i,     // sync and video
  input  logic        r5_raised_i,
  input  logic        line_end_i,
  input  logic        at_r1_d_i,
  input  logic [6:0]  c4_d_i,
  input  logic [4:0]  c9_d_i,
  input  logic        parity_d_i,
  input  logic        row_last_d_i,
  input  logic        frame_end_i,
  input  logic        final_line_d_i,
  output logic [7:0]  ma_low_d_o,
  output logic [13:0] ma_o,
  output logic [4:0]  ra_o
);
  logic [13:0] ma_d, ma_q, ma_row, ma_row_q;
  logic [4:0] ra_q;
  logic reload_stuck, reload_stuck_q;
  logic type1, type2, saves, second_half;
  logic [3:0] interlaced_line;

  assign type1 = type_i == cpc_pkg::Um6845r;
  assign type2 = type_i == cpc_pkg::Mc6845;

  // Raising R5 from 0 at C0=R0 fools type 1 into taking any row for its first.
  assign reload_stuck = reload_stuck_q || (type1 && r5_raised_i && line_end_i);

  assign ma_row = frame_end_i && !type1 && !type2 ? start_address_i : ma_row_q;
  assign ma_d   = !line_end_i ? ma_q + 14'd1 :
                  type1 && (c4_d_i == 7'd0 || reload_stuck) ? start_address_i : ma_row;

  // Type 2 keeps a row's length under interlace, and shows two rows of characters in it.
  assign saves           = at_r1_d_i && (row_last_d_i || (type2 && interlaced_i && c9_d_i == {1'b0, half_row_i}));
  assign second_half     = type2 && c9_d_i > {1'b0, half_row_i};
  assign interlaced_line = second_half ? c9_d_i[3:0] - half_row_i - 4'd1 : c9_d_i[3:0];

  assign ma_low_d_o = ma_d[7:0];
  assign ma_o       = ma_q;
  assign ra_o       = ra_q;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      ma_q           <= 14'd0;
      ra_q           <= 5'd0;
      ma_row_q       <= 14'd0;
      reload_stuck_q <= 1'b0;
    end else if (char_en_i) begin
      ma_q           <= ma_d;
      ra_q           <= interlaced_i ? {interlaced_line, parity_d_i} : c9_d_i;
      ma_row_q       <= type2 && at_r1_d_i && final_line_d_i ? start_address_i : saves ? ma_d : ma_row;
      reload_stuck_q <= reload_stuck && !saves && !frame_end_i;
    end else begin
      reload_stuck_q <= reload_stuck;
    end
  end
endmodule
